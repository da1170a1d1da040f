/** Lets an event be heard, and on a phone felt. */
import type { Knock } from '../bindings';
import { send } from '../session/rust';
import { session } from '../session/session.svelte';
import type { Cue } from './recipes';
import { play, wakeSound } from './sound';

/** Building a sound takes a moment, so it waits until the picture has been painted. */
const FRAME_MILLISECONDS = 16;

/** Each knock, by its time in milliseconds. An incoming shot lands after its flight. */
const KNOCKS: Record<Cue, Record<number, Knock>> = {
  place: { 0: 'soft' },
  aim: {},
  sonar: { 0: 'soft', 360: 'light' },
  miss: { 0: 'light' },
  hit: { 0: 'medium' },
  sunk: { 0: 'medium', 160: 'heavy' },
  mine: { 0: 'rigid', 110: 'heavy' },
  'incoming-miss': { 260: 'soft' },
  'incoming-hit': { 260: 'heavy', 350: 'rigid' },
  'incoming-sunk': { 260: 'heavy', 460: 'heavy', 660: 'heavy' },
  'incoming-mine': { 260: 'light', 400: 'light' },
  theirLastShip: { 0: 'light', 320: 'light' },
  ownLastShip: { 0: 'rigid', 450: 'rigid' },
  win: { 0: 'light', 130: 'light', 260: 'medium', 780: 'heavy' },
  loss: {},
};

/** To be called at every tap and key. */
export function wakeSenses(): void {
  if (session.options.sound) wakeSound();
}

export function feel(cue: Cue, delay = 0): void {
  setTimeout(() => {
    if (session.options.sound) void play(cue);
    if (!session.view.isOnPhone || !session.options.haptics) return;
    for (const [time, knock] of Object.entries(KNOCKS[cue]))
      setTimeout(() => void send('knock', { knock }), Number(time));
  }, delay + FRAME_MILLISECONDS);
}
