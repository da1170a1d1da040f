import type { Finished, Pace } from '../bindings';
import { announcer } from '../feedback/announcer.svelte';
import { volleysInFull } from '../words/news';
import { newMedalText } from '../words/progress';

/** Tells a screen reader of a game that has just ended: its last shot if untold, the `sentences`, and its medals. */
export function announceResult(game: Finished, pace: Pace, sentences: string[]): void {
  // At "Instant" pace the battle has closed before it could tell of its last shot.
  const lastShot = volleysInFull(game, pace === 'instant' && game.news ? [game.news] : []);
  const medals = game.medals.map((medal) => `${newMedalText(medal)}.`);
  announcer.say([...lastShot, ...sentences, ...medals].filter(Boolean).join(' '));
}
