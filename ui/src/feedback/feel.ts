/** Lets an event be heard, and on a phone felt. */
import { invoke } from '@tauri-apps/api/core';
import type { Mark, Options } from '../bindings';
import { play, wakeSound, type Cue } from './sound';

type Senses = Pick<Options, 'sound' | 'haptics'>;

const IMPACTS: Partial<Record<Cue, 'light' | 'medium' | 'heavy' | 'rigid'>> = {
  place: 'light',
  miss: 'light',
  hit: 'medium',
  sunk: 'heavy',
  mine: 'rigid',
};
export const GRAVEST_FIRST: Mark[] = ['sunk', 'mine', 'hit', 'miss'];

/** An iPad calls itself a Mac, but it cannot vibrate either. */
const CAN_VIBRATE = /Android|iPhone/.test(navigator.userAgent);

let senses: Senses = { sound: false, haptics: false };

export function setSenses(chosen: Senses): void {
  senses = chosen;
}

/** To be called at every tap and key. */
export function wakeSenses(): void {
  if (senses.sound) wakeSound();
}

export function feel(cue: Cue): void {
  if (senses.sound) play(cue);
  const style = IMPACTS[cue];
  if (!style || !CAN_VIBRATE || !senses.haptics) return;
  void invoke('plugin:haptics|impact_feedback', { style }).catch(() => undefined);
}

/** The gravest answer among some shots. */
export function feelShots(shots: { mark: Mark }[]): void {
  const gravest = GRAVEST_FIRST.find((mark) => shots.some((shot) => shot.mark === mark));
  if (gravest) feel(gravest);
}
