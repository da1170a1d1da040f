/** Moving about a board by keyboard: with arrows, or by typing a cell such as `e7` or `E 7`. */
import { ALPHABETS, type Spot } from './geometry';

/** A pause this long, in milliseconds, ends a typed cell. */
const TYPING_PAUSE = 1500;

export class Keys {
  #typed = { digits: '', at: -Infinity };

  /** Where `key` moves to from `spot`, if it is a key that moves. */
  move(key: string, time: number, spot: Spot, size: number): Spot | undefined {
    const { digits, at } = this.#typed;
    const isTyping = time - at < TYPING_PAUSE;
    if (key === 'Shift') return undefined;
    this.#typed = { digits: '', at: time };

    if (/^\d$/.test(key)) {
      const tried = [isTyping ? digits + key : key, key].find(
        (row) => Number(row) >= 1 && Number(row) <= size,
      );
      this.#typed.digits = tried ?? '';
      return tried ? { ...spot, row: Number(tried) - 1 } : spot;
    }
    if (key === ' ' && isTyping && !digits) return spot;
    const columns = Object.values(ALPHABETS).map((letters) => [...letters].indexOf(key.toUpperCase()));
    const column = columns.find((column) => column >= 0 && column < size);
    if (column !== undefined) return { ...spot, column };

    this.#typed.at = -Infinity;
    const step = STEPS[key];
    const within = (line: number): number => Math.max(0, Math.min(size - 1, line));
    return step && { row: within(spot.row + step[0]), column: within(spot.column + step[1]) };
  }
}

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
