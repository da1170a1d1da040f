import type { Attachment } from 'svelte/attachments';
import { room } from './room.svelte';

const SMALLEST_PIXELS = 12;
const STEP = 0.93;

/**
 * An attachment that fits the text of a `.fitted` box, so that no message is clipped or moves its neighbours.
 * `content` is whatever the text follows from.
 *
 * The text shrinks a little, and then says less, so that it is never under 12 px and keeps some of what the player's
 * text size has added. Parts with `data-spare` go, from the last. Those with `data-spare="last"` go only after them,
 * from the first, and the text shrinks further for their sake. A screen reader still has them all. If one word is too
 * long even so, the box gets `data-cramped`.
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
    sayAll(box);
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
  const fitsWithout = (parts: Element[], pixels: number): boolean => {
    sayAll(box);
    return (
      fitsAt(pixels) || parts.some((part) => part.toggleAttribute('data-unsaid', true) && fitsAt(pixels))
    );
  };
  const spare = [...box.querySelectorAll('[data-spare=""]')].reverse();
  const all = [...spare, ...box.querySelectorAll('[data-spare="last"]')];
  const keeping = (share: number): number => SMALLEST_PIXELS * (1 + share * Math.max(0, room.text - 1));

  const tries = [
    [spare, keeping(1 / 2)],
    [all, keeping(1 / 4)],
    [all, SMALLEST_PIXELS],
  ] as const;
  const [, least] = tries.find(([parts, pixels]) => fitsWithout(parts, pixels)) ?? [];
  if (least) {
    for (let pixels = full; !fitsAt(Math.max(pixels, least)) && pixels > least;) pixels *= STEP;
  } else {
    box.toggleAttribute('data-cramped', true);
    fitsWithout(all, SMALLEST_PIXELS);
  }
}

function sayAll(box: HTMLElement): void {
  box.querySelectorAll('[data-unsaid]').forEach((part) => part.removeAttribute('data-unsaid'));
}
