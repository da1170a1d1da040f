/** Follows one finger or mouse button from down to up, wherever it goes. */
export interface PressHandlers {
  move: (event: PointerEvent) => void;
  /** `isLifted` is false if the press was taken over, by scrolling or by a second finger. */
  end: (isLifted: boolean) => void;
}

export function followPress(down: PointerEvent, { move, end }: PressHandlers): void {
  const listening = new AbortController();
  const listen = (
    type: `pointer${'move' | 'up' | 'cancel' | 'down'}`,
    handle: (event: PointerEvent) => void,
  ): void => window.addEventListener(type, handle, { signal: listening.signal, capture: true });
  const finish = (isLifted: boolean): void => {
    listening.abort();
    end(isLifted);
  };
  listen('pointermove', (event) => event.pointerId === down.pointerId && move(event));
  listen('pointerup', () => finish(true));
  listen('pointercancel', () => finish(false));
  listen('pointerdown', () => finish(false));
}

/** A finger always wobbles a little, and that is no slide. */
export function hasSlid(down: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > 8;
}
