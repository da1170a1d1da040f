import type { Attachment } from 'svelte/attachments';

/** Below this many pixels a cell is too small to be sure of hitting. */
const SMALLEST_CELL = 24;
export const ZOOMED_CELL = 36;
const PINCH = 1.25;

/** A big board is seen whole or close up. Close up, it pans by scrolling. */
export class Zoom {
  /** The width of a cell when the whole board is in view. */
  cellWidth = $state(Infinity);
  #isWanted = $state(false);

  get isNeeded(): boolean {
    return this.cellWidth < SMALLEST_CELL;
  }

  get isOn(): boolean {
    return this.isNeeded && this.#isWanted;
  }

  set isOn(isWanted: boolean) {
    this.#isWanted = isWanted;
  }

  /** Zooms on a pinch, and tells `aim` of the point between the fingers first. */
  pinches(aim: (x: number, y: number) => void): Attachment<HTMLElement> {
    let startSpread = 0;
    const follow = ({ touches: { 0: one, 1: other }, type }: TouchEvent): void => {
      if (!one || !other) return;
      const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (type === 'touchstart') startSpread = spread;
      if (spread < startSpread / PINCH) this.isOn = false;
      if (spread > startSpread * PINCH && !this.isOn) {
        aim((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
        this.isOn = true;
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
