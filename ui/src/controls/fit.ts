import type { Attachment } from 'svelte/attachments';
import { room } from './room.svelte';

const SMALLEST_PIXELS = 6;
/** Below this size a long word is broken rather than made smaller still. */
const WHOLE_WORD_PIXELS = 10;
const STEP = 0.93;

/**
 * An attachment that shrinks the text of a `.fitted` box until all of it is seen, so that no message
 * is clipped or moves its neighbours. `content` is whatever the text follows from.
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
  for (const { style } of boxes) style.fontSize = style.overflowWrap = '';
  boxes.filter(overflows).forEach(shrink);
}

function shrink(box: HTMLElement): void {
  // Under a text zoom, the size that is shown is larger than the one that is set.
  const shown = (): number => parseFloat(getComputedStyle(box).fontSize);
  for (let size = shown(); overflows(box) && shown() > SMALLEST_PIXELS && size > 1;) {
    box.style.fontSize = `${(size *= STEP)}px`;
    if (shown() < WHOLE_WORD_PIXELS) box.style.overflowWrap = 'anywhere';
  }
}
