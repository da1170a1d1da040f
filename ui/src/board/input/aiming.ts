/** What a press on a board means: a tap, a hold that aims, a drag, or a swipe that does nothing. */
import { followPress, hasSlid } from './press';

/** The cell that is pointed at. `isHeld` while a finger rests on it. */
export interface Pointer {
  cell: string;
  isHeld: boolean;
}

export interface AimHandlers {
  cellUnder: (event: PointerEvent) => string | undefined;
  point: (pointer: Pointer | undefined) => void;
  /** Whether a slide from this cell drags something. Such a slide needs no hold first. */
  startDrag?: (from: string) => boolean;
  /** `cell` is where the press was lifted. Without one it was a swipe, or was called off. */
  end: (cell: string | undefined, wasHeld: boolean) => void;
}

interface Finger {
  isHeld: boolean;
  callOff: () => void;
}

const HOLD_MILLISECONDS = 240;

/**
 * The fingers on one board. Each taps by itself. But one that rests while another taps was not aiming, and nor was
 * one that another swipes beside, as in a pinch.
 */
export class Aiming {
  readonly #fingers = new Set<Finger>();

  get isPressed(): boolean {
    return this.#fingers.size > 0;
  }

  follow(down: PointerEvent, start: string, handlers: AimHandlers): void {
    const isTouch = down.pointerType !== 'mouse';
    let cell: string | undefined = start;
    let gesture: 'tap' | 'slide' | 'swipe' = 'tap';
    const point = (): void => handlers.point(cell ? { cell, isHeld: isTouch } : undefined);
    const hold = setTimeout(() => {
      finger.isHeld = true;
      point();
    }, HOLD_MILLISECONDS);
    const others = (): Finger[] => [...this.#fingers].filter((other) => other !== finger);

    const callOff = followPress(down, {
      move: (event) => {
        if (gesture === 'tap') {
          // A mouse is often on its way while it clicks.
          if (!hasSlid(down, event) || (!isTouch && handlers.cellUnder(event) === start)) return;
          clearTimeout(hold);
          const wasHeld = event.timeStamp - down.timeStamp >= HOLD_MILLISECONDS;
          gesture = handlers.startDrag?.(start) || wasHeld ? 'slide' : 'swipe';
          finger.isHeld = gesture === 'slide';
          if (gesture === 'swipe') others().forEach((other) => other.callOff());
        }
        cell = gesture === 'slide' ? handlers.cellUnder(event) : undefined;
        point();
      },
      end: (lift) => {
        clearTimeout(hold);
        this.#fingers.delete(finger);
        if (lift && cell) others().forEach((other) => other.isHeld && other.callOff());
        handlers.end(lift && cell, finger.isHeld);
        if (isTouch) handlers.point(undefined);
      },
    });
    const finger: Finger = { isHeld: false, callOff };
    this.#fingers.add(finger);
  }
}
