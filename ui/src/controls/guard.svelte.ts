/**
 * The one guard against accidents. It sees every tap and key before any control does, and drops only a tap on
 * something that has just changed its meaning under the finger:
 * - an area that is new or has moved, such as a screen, a dialog or a board;
 * - the place of the tap before, if the control there has been renamed or replaced since.
 */
import { untrack } from 'svelte';
import { Fingers, type Press } from './fingers';

const GUARD_MILLISECONDS = 400;
/** Longer than a quick player leaves between two shots. */
const CALM_MILLISECONDS = 1000;
/** A click that comes later than this after a key is from an assistive tool, and not from that key. */
const CLICK_MILLISECONDS = 500;

class InputGuard {
  /** Some area takes no tap now. The body then has `data-guarded`, which a program that taps can wait on. */
  isClosed = $state(false);
  /** The screen takes no tap until the player has stopped tapping, and should look so. */
  isWaitingForCalm = $state(false);
  /** When each area that has changed takes taps again. */
  readonly #opensAt = new Map<Element, number>();
  readonly #fingers = new Fingers((press) => this.#isAccident(press));
  #needsCalm = false;
  #lastPressAt = -Infinity;
  #lastKey = { key: '', at: -Infinity };
  #timer?: ReturnType<typeof setTimeout>;

  /** To be called when an `area` changes its meaning. Without one, the whole window has. */
  close(area: Element = document.documentElement, until = performance.now() + GUARD_MILLISECONDS): void {
    this.#fingers.dropPressesIn(area);
    this.#opensAt.set(area, Math.max(until, this.#opensAt.get(area) ?? until));
    this.isClosed = true;
    document.body.dataset.guarded = '';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), Math.max(...this.#opensAt.values()) - performance.now());
  }

  /** Closes whenever `scene` changes. Must be called while a component starts. */
  closeOnChange(scene: () => unknown, area?: () => Element | undefined): void {
    const current = $derived(scene());
    let last = untrack(() => current);
    $effect.pre(() => {
      if (current !== last) this.close(area && untrack(area));
      last = current;
    });
  }

  /** For a screen that comes unasked, while the player may still be tapping at the one before. */
  closeUntilCalm(): void {
    this.#needsCalm = true;
    const [calmAt, usually] = [this.#lastPressAt + CALM_MILLISECONDS, performance.now() + GUARD_MILLISECONDS];
    this.isWaitingForCalm = calmAt > usually;
    this.close(undefined, Math.max(calmAt, usually));
  }

  /** Must be called before anything else listens to the window. */
  watch(): void {
    this.#fingers.watch();
    addEventListener('click', (event) => this.#onClick(event), true);
    addEventListener('keydown', (event) => this.#onKey(event), true);
  }

  #open(): void {
    this.isClosed = this.isWaitingForCalm = this.#needsCalm = false;
    delete document.body.dataset.guarded;
    for (const area of this.#opensAt.keys()) if (!area.isConnected) this.#opensAt.delete(area);
  }

  #isAccident(press: Press): boolean {
    this.#lastPressAt = press.down.timeStamp;
    if (this.#needsCalm) this.closeUntilCalm();
    const recent = this.#fingers.taps.filter(
      ({ liftedAt }) => press.down.timeStamp - liftedAt < GUARD_MILLISECONDS,
    );
    return this.#isClosedTo(press.down) || recent.some((tap) => tap.hasChangedUnder(press));
  }

  /** An event may have waited behind a slow frame, so it goes by its own time. */
  #isClosedTo({ target, timeStamp }: Event): boolean {
    const isClosed = ([area, opensAt]: [Element, number]): boolean =>
      timeStamp < opensAt - 2 && target instanceof Node && area.contains(target);
    return [...this.#opensAt].some(isClosed);
  }

  /** An assistive tool clicks with no press and no key. */
  #onClick(event: MouseEvent): void {
    const isOfKey = event.timeStamp - this.#lastKey.at < CLICK_MILLISECONDS;
    if (!this.#fingers.hasMade(event) && !isOfKey && this.#isClosedTo(event)) drop(event);
  }

  /** Any other key in between shows that the player has seen the new screen. */
  #onKey(event: KeyboardEvent): void {
    const acts = ['Enter', ' '].includes(event.key) && !(event.target instanceof HTMLInputElement);
    if (acts && event.key === this.#lastKey.key && this.#isClosedTo(event)) return drop(event);
    this.#lastKey = { key: event.key, at: event.timeStamp };
    this.#fingers.forgetLift();
  }
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const guard = new InputGuard();
