/** Follows one finger or mouse button from down to up, wherever it goes and whatever other fingers do. */
export interface PressHandlers {
  move: (event: PointerEvent) => void;
  /** `lift` is missing if the press was called off, or taken over by scrolling or the guard. */
  end: (lift?: PointerEvent) => void;
}

export const RIGHT_BUTTON = 2;

/** Gives what calls the press off. */
export function followPress(down: PointerEvent, { move, end }: PressHandlers): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const listen = (type: `pointer${'move' | 'up' | 'cancel'}`, handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), options);
  const finish = (lift?: PointerEvent): void => {
    listening.abort();
    end(lift);
  };
  listen('pointermove', move);
  listen('pointerup', (event) => {
    // A flick can be over before any move is reported.
    move(event);
    finish(event);
  });
  listen('pointercancel', () => finish());
  // A first finger or a new click shows that this press ended unreported.
  addEventListener('pointerdown', ({ isPrimary }) => isPrimary && finish(), options);
  return () => finish();
}

/** A finger always wobbles a little, and that is no slide. */
export function hasSlid(down: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > 12;
}
