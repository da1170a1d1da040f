/** The sizes that the layouts of placing and battle share, in pixels. */
import type { ScreenSize } from '../../controls/room.svelte';
import { Rect } from './rect';

/** A 10 × 10 board of this side has cells of 32 pixels, beside its letters and numbers. */
export const ROOMY_BOARD = 338;

export interface Measures extends ScreenSize {
  gap: number;
  /** The least that a finger can be sure of. */
  tap: number;
  button: number;
  /** The room less its margins, to cut parts from. */
  whole(): Rect;
}

export function measuresOf({ width, height, unit, text }: ScreenSize): Measures {
  const gap = Math.round((Math.min(width, height) < 375 ? 5 : 7) * unit);
  return {
    width,
    height,
    unit,
    text: clamp(1, text, 2),
    gap,
    tap: Math.ceil(44 * unit),
    button: Math.ceil(48 * unit),
    whole: () => new Rect(gap, 0, width - 2 * gap, height - gap, gap),
  };
}

/** The width of the letters and numbers beside a board with this `side`. */
export function rulerOf(side: number): number {
  return Math.max(14, Math.round(side * 0.044));
}

/** The width of the frame where it has no letters or numbers. */
export function edgeOf(side: number): number {
  return Math.max(3, Math.round(side / 160));
}

/** The width of the margin that has the counts. It gives way to cells of 32 pixels. */
export function marginOf(side: number, size: number): number {
  return clamp(15, side - rulerOf(side) - 32 * size, Math.round(side * 0.075));
}

export function cellWidthOf(side: number, size: number, hasCounts = false): number {
  return (side - rulerOf(side) - (hasCounts ? marginOf(side, size) : edgeOf(side))) / size;
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
