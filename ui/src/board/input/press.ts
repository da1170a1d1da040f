/** Follows one finger or mouse button from down to up, wherever it goes. */
export interface PressHandlers {
  move: (event: PointerEvent) => void;
  /** `lift` is missing if the press was taken over: by scrolling, a second finger or the guard. */
  end: (lift?: PointerEvent) => void;
}

export function followPress(down: PointerEvent, { move, end }: PressHandlers): void {
  const listening = new AbortController();
  const listen = (
    type: `pointer${'move' | 'up' | 'cancel' | 'down'}`,
    handle: (event: PointerEvent) => void,
  ): void => window.addEventListener(type, handle, { signal: listening.signal, capture: true });
  const finish = (lift?: PointerEvent): void => {
    listening.abort();
    end(lift);
  };
  listen('pointermove', (event) => event.pointerId === down.pointerId && move(event));
  listen('pointerup', (event) => {
    // A flick can be over before any move is reported.
    move(event);
    finish(event);
  });
  listen('pointercancel', () => finish());
  listen('pointerdown', () => finish());
}

/** A finger always wobbles a little, and that is no slide. */
export function hasSlid(down: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > 12;
}
