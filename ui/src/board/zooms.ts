/** Each player's view of each board. It outlives the battle's screen, which goes at every hand-over. */
import type { Side } from '../bindings';
import { Zoom } from './zoom.svelte';

const ofOnePlayer = (): Record<Side, Zoom> => ({ first: new Zoom(), second: new Zoom() });
let zooms = { first: ofOnePlayer(), second: ofOnePlayer() };

export function zoomOf(viewer: Side, owner: Side): Zoom {
  return zooms[viewer][owner];
}

/** For a new game, whose board may be smaller. */
export function forgetZooms(): void {
  zooms = { first: ofOnePlayer(), second: ofOnePlayer() };
}
