import type { Attachment } from 'svelte/attachments';
import { room } from './room.svelte';

const SMALLEST_PIXELS = 12;
const STEP = 0.93;

/**
 * An attachment that fits the text of a `.fitted` box, so that no message is clipped or moves its neighbours.
 * `content` is whatever the text follows from.
 *
 * The text shrinks a little, and then says less. Parts with `data-spare` go, from the last, before it loses half
 * of what the player's text size has added. Those with `data-spare="last"` only go to keep it at 12 px. A screen
 * reader still has them all. If nothing is left to spare, the box gets `data-cramped`.
 */
export function fitText(...content: unknown[]): Attachment<HTMLElement> {
  return (box) => {
    void [content, room.width, room.height, room.text];
    const refit = (): void => {
      // The box has its final size once everything else in this update is done.
      if (!waiting.size) queueMicrotask(fitWaiting);
      waiting.add(box);
    };
    refit();
    // A typeface may arrive later, with other widths.
    document.fonts.addEventListener('loadingdone', refit);
    return () => document.fonts.removeEventListener('loadingdone', refit);
  };
}

const waiting = new Set<HTMLElement>();

const overflows = (box: HTMLElement): boolean =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** All are measured together, since each measuring after a change costs a layout. */
function fitWaiting(): void {
  const boxes = [...waiting];
  waiting.clear();
  for (const box of boxes) {
    box.style.fontSize = '';
    box.removeAttribute('data-cramped');
    box.querySelectorAll('[data-unsaid]').forEach((part) => part.removeAttribute('data-unsaid'));
  }
  boxes.filter(overflows).forEach(fit);
}

function fit(box: HTMLElement): void {
  const shown = (): number => parseFloat(getComputedStyle(box).fontSize);
  const full = shown();
  // Under a text zoom, the size that is shown is larger than the one that is set.
  box.style.fontSize = `${full}px`;
  const zoom = shown() / full;
  const fitsAt = (pixels: number): boolean => {
    box.style.fontSize = `${Math.min(pixels, full) / zoom}px`;
    return !overflows(box);
  };
  const fitsWithout = (spare: string, pixels: number): boolean => {
    const parts = [...box.querySelectorAll(spare)];
    while (!fitsAt(pixels)) if (!parts.pop()?.toggleAttribute('data-unsaid', true)) return false;
    return true;
  };

  const wanted = (SMALLEST_PIXELS * (1 + Math.max(1, room.text))) / 2;
  const least = fitsWithout('[data-spare=""]', wanted) ? wanted : SMALLEST_PIXELS;
  if (!fitsWithout('[data-spare="last"]', least)) return void box.toggleAttribute('data-cramped', true);
  for (let pixels = full; !fitsAt(Math.max(pixels, least)) && pixels > least;) pixels *= STEP;
}
