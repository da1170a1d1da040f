import type { Attachment } from 'svelte/attachments';

/** Below this many pixels a cell is too small to be sure of hitting. */
export const SMALLEST_CELL = 24;
export const ZOOMED_CELL = 36;
const PINCH = 1.25;

/** How one player looks at one board: whole or close up, and where. It can outlive the board's component. */
export class Zoom {
  isWanted = $state(false);
  /** The cell that has the keys, and that a close-up opens at. */
  cursor = $state('A1');
  /** How far the close-up has been panned. */
  panned?: { left: number; top: number };
  /** Counts the times that the close-up has been sent to the cursor. */
  jumps = $state(0);

  /** Brings a cell into view, now or at the next close-up. */
  show(cell: string): void {
    [this.cursor, this.panned] = [cell, undefined];
    this.jumps++;
  }

  turn(isOn: boolean): void {
    [this.isWanted, this.panned] = [isOn, undefined];
  }

  /** Zooms on a pinch, to the cell between the fingers. */
  pinches(cellUnder: (x: number, y: number) => string | undefined): Attachment<HTMLElement> {
    let startSpread = 0;
    const follow = ({ touches, type, currentTarget: board }: TouchEvent): void => {
      const isOnBoard = ({ target }: Touch): boolean =>
        board instanceof Node && target instanceof Node && board.contains(target);
      const [one, other] = [...touches].filter(isOnBoard);
      if (!one || !other) return;
      const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (type === 'touchstart') startSpread = spread;
      if (spread < startSpread / PINCH) this.turn(false);
      if (spread > startSpread * PINCH && !this.isWanted) {
        this.cursor =
          cellUnder((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2) ?? this.cursor;
        this.turn(true);
      }
    };
    return (element) => {
      const listening = new AbortController();
      element.addEventListener('touchstart', follow, { passive: true, signal: listening.signal });
      element.addEventListener('touchmove', follow, { passive: true, signal: listening.signal });
      return () => listening.abort();
    };
  }
}
