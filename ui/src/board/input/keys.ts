/** Moving about a board by keyboard: with arrows, or by typing a cell such as `e7` or `E 7`, on any layout. */
import type { Letters } from '../../bindings';
import { ALPHABETS, type Spot } from '../geometry';

export type Key = Pick<KeyboardEvent, 'key' | 'code'>;

/** The board that is typed on. */
export interface Labels {
  size: number;
  letters: Letters;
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
const MOST_DIGITS = 4;

/** A French or Czech keyboard has other signs on its digit keys. */
function digitOf({ key, code }: Key): string | undefined {
  if (key.length !== 1) return undefined;
  return /\d/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
}

/** The letter that a key stands for. A keyboard in another script than the board's also has Latin letters on it. */
function letterOf({ key, code }: Key, letters: Letters): string | undefined {
  if (!/^\p{L}$/u.test(key)) return undefined;
  const isAsTyped =
    /\p{Script=Latin}/u.test(key) || (letters === 'cyrillic' && /\p{Script=Cyrillic}/u.test(key));
  return ((!isAsTyped && /^Key([A-Z])$/.exec(code)?.[1]) || key).toUpperCase();
}

function columnOf(letter: string, size: number): number | undefined {
  const columns = Object.values(ALPHABETS).map((alphabet) => alphabet.indexOf(letter));
  return columns.find((column) => column >= 0 && column < size);
}

/** R, unless that is a column here, and on every board the full stop. */
export function isRotateKey(key: Key, { size, letters }: Labels): boolean {
  const letter = letterOf(key, letters);
  if (letter && columnOf(letter, size) !== undefined) return false;
  return letter === 'R' || letter === 'Р' || key.key === '.' || ['KeyR', 'Period'].includes(key.code);
}

export function rotateKeyOf(labels: Labels): string {
  return isRotateKey({ key: 'r', code: 'KeyR' }, labels) ? 'R' : '.';
}

/** What has been typed since the last arrow, tap or Enter. No pause ends it: `a2`, and later `0`, is A20. */
export class Typing {
  #letter = '';
  #digits = '';
  /** Where the cursor stood before, and goes back to if there is no such cell. */
  #origin?: Spot;
  #exists = true;

  /** What was typed, if it is no cell. Enter must then do nothing. */
  get noSuchCell(): string | undefined {
    return this.#exists ? undefined : this.#letter + this.#digits;
  }

  /** A column has been typed, and no row yet. */
  get lacksRow(): boolean {
    return Boolean(this.#letter && !this.#digits);
  }

  end(): void {
    [this.#letter, this.#digits, this.#origin, this.#exists] = ['', '', undefined, true];
  }

  /** Where `key` moves to from `spot`, if it is a key that moves. */
  move(key: Key, spot: Spot, { size, letters }: Labels): Spot | undefined {
    const step = STEPS[key.key];
    if (step) {
      this.end();
      const within = (line: number): number => Math.max(0, Math.min(size - 1, line));
      return { row: within(spot.row + step[0]), column: within(spot.column + step[1]) };
    }
    const [digit, letter] = [digitOf(key), letterOf(key, letters)];
    if (digit) this.#digits = (this.#digits + digit).slice(0, MOST_DIGITS);
    else if (letter) [this.#letter, this.#digits, this.#origin] = [letter, '', spot];
    else if (key.key === 'Backspace' && this.#digits) this.#digits = this.#digits.slice(0, -1);
    else if (key.key === 'Backspace') this.#letter = '';
    else return key.key === ' ' && this.lacksRow ? spot : undefined;

    const origin = (this.#origin ??= spot);
    const column = this.#letter ? columnOf(this.#letter, size) : origin.column;
    const row = this.#digits ? Number(this.#digits) - 1 : origin.row;
    this.#exists = column !== undefined && row >= 0 && row < size;
    return this.#exists && column !== undefined ? { row, column } : origin;
  }
}
