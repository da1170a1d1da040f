/**
 * The one guard against accidents. It sees every tap and key before any control does, and drops
 * - a tap in the moment after what lies under the finger has changed, and a press that began before;
 * - the second half of a double tap, or of a double Enter that would land on something new.
 */
import { untrack } from 'svelte';

const GUARD_MILLISECONDS = 400;
/** The second tap of a double tap lands within this many pixels of the first. */
const SAME_PLACE = 24;
/** A click that comes later than this after a lift is from an assistive tool, and not from that press. */
const CLICK_MILLISECONDS = 500;
const CONTROLS = 'button, [role="gridcell"]';

interface Press {
  x: number;
  y: number;
  control: HTMLElement | null;
  liftedAt: number;
  isDropped: boolean;
  /** It is the third tap of a run on a control that counts, which makes up for the second. */
  countsTwice: boolean;
}

class InputGuard {
  /** No tap does anything now. The body then has `data-guarded`, which a program that taps can wait on. */
  isClosed = $state(false);
  #opensAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;
  #press?: Press;
  #lastTap?: Press;
  /** How many taps have followed the last accepted one closely, on a control that counts. */
  #run = 0;
  #lastKey = { key: '', at: -Infinity };

  /** To be called when what lies under the finger changes. */
  close(): void {
    this.isClosed = true;
    document.body.dataset.guarded = '';
    this.#opensAt = performance.now() + GUARD_MILLISECONDS;
    if (this.#press) this.#press.isDropped = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isClosed = false;
      delete document.body.dataset.guarded;
    }, GUARD_MILLISECONDS);
  }

  /** Closes whenever `scene` changes. Must be called while a component starts. */
  closeOnChange(scene: () => unknown): void {
    const current = $derived(scene());
    let last = untrack(() => current);
    $effect.pre(() => {
      if (current !== last) this.close();
      last = current;
    });
  }

  /** Must be called before anything else listens to the window. */
  watch(): void {
    addEventListener('pointerdown', (event) => this.#onPress(event), true);
    addEventListener('pointerup', (event) => this.#onLift(event), true);
    addEventListener('click', (event) => this.#onClick(event), true);
    addEventListener('keydown', (event) => this.#onKey(event), true);
  }

  #onPress(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const control = event.target instanceof Element ? event.target.closest<HTMLElement>(CONTROLS) : null;
    const { clientX: x, clientY: y } = event;
    const isRepeat = this.#isRepeat(event, control);
    this.#run = isRepeat && control?.hasAttribute('data-counts') ? this.#run + 1 : 0;
    const isDropped = this.#isClosedTo(event) || (isRepeat && this.#run < 2);
    this.#press = { x, y, control, liftedAt: Infinity, isDropped, countsTwice: this.#run === 2 };
    if (isDropped) event.stopImmediatePropagation();
  }

  #onLift(event: PointerEvent): void {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    press.liftedAt = event.timeStamp;
    const { clientX: x, clientY: y } = event;
    const hasStayed = Math.hypot(x - press.x, y - press.y) < SAME_PLACE;
    if (!press.isDropped || this.#run)
      this.#lastTap = { ...press, x, y, control: hasStayed ? press.control : null };
    if (!press.isDropped) return;
    event.stopImmediatePropagation();
    dispatchEvent(new PointerEvent('pointercancel', event));
  }

  #onClick(event: MouseEvent): void {
    const press = this.#press;
    this.#press = undefined;
    if (press && Math.abs(event.timeStamp - press.liftedAt) < CLICK_MILLISECONDS) {
      if (press.isDropped) drop(event);
      else if (press.countsTwice) setTimeout(() => press.control?.click());
    } else if (this.#isClosedTo(event) && event.timeStamp - this.#lastKey.at > CLICK_MILLISECONDS)
      drop(event);
  }

  /** Any other key in between shows that the player has seen the new screen. */
  #onKey(event: KeyboardEvent): void {
    const acts = ['Enter', ' '].includes(event.key) && !(event.target instanceof HTMLInputElement);
    if (acts && event.key === this.#lastKey.key && this.#isClosedTo(event)) return drop(event);
    [this.#lastKey, this.#press] = [{ key: event.key, at: event.timeStamp }, undefined];
  }

  /** An event may have waited behind a slow frame, so its own time counts too. */
  #isClosedTo({ timeStamp }: Event): boolean {
    return this.isClosed || timeStamp < this.#opensAt - 2;
  }

  #isRepeat({ clientX, clientY, timeStamp }: PointerEvent, control: HTMLElement | null): boolean {
    const last = this.#lastTap;
    if (!last || timeStamp - last.liftedAt >= GUARD_MILLISECONDS) return false;
    // Of small cells, the middle of the next one is still another place.
    const reach = Math.min(SAME_PLACE, 0.75 * (control?.offsetWidth ?? Infinity));
    return (
      (control !== null && control === last.control) || Math.hypot(clientX - last.x, clientY - last.y) < reach
    );
  }
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const guard = new InputGuard();
