/** What the computer's animals say. Rust chooses the occasion. */
import type { Level, Occasion } from '../bindings';
import { t } from '../i18n/text.svelte';
import { session } from '../session/session.svelte';

type Topic = `remarks-${Level}-${Occasion | 'won' | 'lost'}`;

const timesSaid = new Map<Topic, number>();

/** Gives what finds the words of the next line on a `topic`. The lines take turns, so none comes twice running. */
export function nextLine(topic: Topic): () => string {
  // Starting from the score, a new run of the app does not always open with the same line.
  const { first, second } = session.view.score;
  const turn = timesSaid.get(topic) ?? first + second;
  timesSaid.set(topic, turn + 1);
  return () => {
    const lines = t(topic).split('\n');
    return lines[turn % lines.length] ?? '';
  };
}

export function lastWordOf(level: Level, hasWon: boolean): () => string {
  return nextLine(`remarks-${level}-${hasWon ? 'won' : 'lost'}`);
}
