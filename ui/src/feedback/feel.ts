/** Lets an event be heard, and on a phone felt. */
import { invoke } from '@tauri-apps/api/core';
import { session } from '../app/session.svelte';
import type { News } from '../bindings';
import { gravest, shotsIn } from '../screens/shared/news';
import { play, type Cue } from './sound';

const IMPACTS: Partial<Record<Cue, 'light' | 'medium' | 'heavy' | 'rigid'>> = {
  place: 'light',
  miss: 'light',
  hit: 'medium',
  sunk: 'heavy',
  mine: 'rigid',
};

/** An iPad calls itself a Mac, but it cannot vibrate either. */
const CAN_VIBRATE = /Android|iPhone/.test(navigator.userAgent);

export function feel(cue: Cue): void {
  play(cue);
  const style = IMPACTS[cue];
  if (!style || !CAN_VIBRATE || !session.options.haptics) return;
  void invoke('plugin:haptics|impact_feedback', { style }).catch(() => undefined);
}

/** The gravest answer among some news. */
export function feelNews(news: News[]): void {
  const mark = gravest(shotsIn(news));
  if (mark) feel(mark);
}
