/** Lets an event be heard, and on a phone felt. */
import { impactFeedback, type ImpactFeedbackStyle } from '@tauri-apps/plugin-haptics';
import type { News } from '../bindings';
import { gravest, shotsIn } from '../i18n/news';
import { session } from '../session.svelte';
import { play, type Cue } from './sound';

const IMPACTS: Partial<Record<Cue, ImpactFeedbackStyle>> = {
  place: 'light',
  miss: 'light',
  hit: 'medium',
  sunk: 'heavy',
  mine: 'rigid',
};

/** An iPad calls itself a Mac, but it cannot vibrate either. */
export const CAN_VIBRATE = /Android|iPhone/.test(navigator.userAgent);

export function feel(cue: Cue): void {
  play(cue);
  const impact = IMPACTS[cue];
  if (impact && CAN_VIBRATE && session.options.haptics) void impactFeedback(impact).catch(() => undefined);
}

/** The gravest answer among some news. */
export function feelNews(news: News[]): void {
  const mark = gravest(shotsIn(news));
  if (mark) feel(mark);
}
