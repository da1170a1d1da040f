/** Follows each finger and mouse button by itself, for the guard. A press that is dropped reaches no control. */

const CELL = '[role="gridcell"]';
const CONTROLS = `button, summary, input, textarea, ${CELL}`;
/** A finger that comes down again so soon and so near has bounced, and meant the same control. */
const BOUNCE = { milliseconds: 220, pixels: 16 };
/** A finger that stays longer is resting, and one that goes further is sliding. */
const TAP = { milliseconds: 600, pixels: 24 };
/** A click that comes later than this after a lift is from an assistive tool, and not from that press. */
const CLICK_MILLISECONDS = 500;
/** Enough for two players who both tap twice. */
const TAPS_KEPT = 4;

export interface Press {
  down: PointerEvent;
  control: HTMLElement | null;
  isDropped: boolean;
  /** Another finger has been on the glass meanwhile. */
  hasCompany: boolean;
}

const distance = (one: PointerEvent, other: PointerEvent): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
const controlAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;
const nameOf = (control: HTMLElement): string | null =>
  control.getAttribute('aria-label') ?? control.textContent;

/** A press that has been lifted, with its control as it was before it acted. */
class Tap {
  readonly liftedAt: number;
  readonly #name: string | null;
  readonly #box: DOMRect;

  constructor(
    private readonly down: PointerEvent,
    lift: PointerEvent,
    private readonly control: HTMLElement,
  ) {
    this.liftedAt = lift.timeStamp;
    this.#name = nameOf(control);
    this.#box = control.getBoundingClientRect();
  }

  /** Whether a later `press` was meant for this control, and finds it renamed or another in its place. */
  hasChangedUnder({ down, control }: Press): boolean {
    if (control === this.control) return nameOf(control) !== this.#name;
    const [{ clientX: x, clientY: y }, { left, right, top, bottom }] = [down, this.#box];
    const isBounce =
      down.timeStamp - this.down.timeStamp < BOUNCE.milliseconds && distance(down, this.down) < BOUNCE.pixels;
    // A neighbour's edge may round to a pixel of this control's.
    return isBounce || (x > left + 1 && x < right - 1 && y > top + 1 && y < bottom - 1);
  }
}

export class Fingers {
  /** The last few that were let through. */
  taps: Tap[] = [];
  readonly #presses = new Map<number, Press>();
  #lift?: { at: number; mayClick: boolean };
  #isClicking = false;

  constructor(private readonly isAccident: (press: Press) => boolean) {}

  watch(): void {
    addEventListener('pointerdown', (event) => this.#onPress(event), true);
    addEventListener('pointerup', (event) => this.#onLift(event), true);
    addEventListener('pointercancel', ({ pointerId }) => this.#presses.delete(pointerId), true);
    addEventListener('click', (event) => this.#onClick(event), true);
  }

  dropPressesIn(area: Element): void {
    for (const press of this.#presses.values())
      if (!press.control?.isConnected || area.contains(press.control)) press.isDropped = true;
  }

  /** Whether a click comes from a press, which has been judged already. */
  hasMade({ timeStamp }: MouseEvent): boolean {
    return this.#isClicking || Math.abs(timeStamp - (this.#lift?.at ?? Infinity)) < CLICK_MILLISECONDS;
  }

  /** The next click is a key's. */
  forgetLift(): void {
    this.#lift = undefined;
  }

  #onPress(down: PointerEvent): void {
    // No other finger is down then, even if its lift was never reported.
    if (down.isPrimary) this.#presses.clear();
    const press = { down, control: controlAt(down.target), isDropped: false, hasCompany: !down.isPrimary };
    press.isDropped = this.isAccident(press);
    for (const other of this.#presses.values()) other.hasCompany = true;
    this.#presses.set(down.pointerId, press);
    if (press.isDropped) down.stopImmediatePropagation();
  }

  #onLift(lift: PointerEvent): void {
    const press = this.#presses.get(lift.pointerId);
    if (!press) return;
    this.#presses.delete(lift.pointerId);
    const { down, isDropped, hasCompany } = press;
    // A board acts at the lift, so its click would land on whatever that has put in its place.
    const isOnBoard = press.control?.matches(CELL);
    this.#lift = { at: lift.timeStamp, mayClick: !isDropped && !hasCompany && !isOnBoard };
    if (isDropped) {
      lift.stopImmediatePropagation();
      return void dispatchEvent(new PointerEvent('pointercancel', lift));
    }
    const hasStayed = distance(down, lift) < TAP.pixels;
    const control = hasStayed
      ? press.control
      : controlAt(document.elementFromPoint(lift.clientX, lift.clientY));
    if (!control) return;
    this.taps = [...this.taps, new Tap(down, lift, control)].slice(-TAPS_KEPT);
    if (hasCompany && hasStayed && !isOnBoard && lift.timeStamp - down.timeStamp < TAP.milliseconds)
      this.#click(control);
  }

  /** A browser makes no click of a tap while another finger is on the glass. */
  #click(control: HTMLElement): void {
    this.#isClicking = true;
    control.focus({ preventScroll: true });
    control.click();
    this.#isClicking = false;
  }

  #onClick(click: MouseEvent): void {
    if (this.#isClicking || !click.isTrusted || !this.hasMade(click) || this.#lift?.mayClick) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  }
}
