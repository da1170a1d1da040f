import type { ComponentProps } from 'svelte';
import { colourOf } from '../art/badges';
import type { Battle } from '../bindings';
import type Course from './Course.svelte';

/** How far a hunt has come. */
export function courseOf({ terms, waters }: Pick<Battle, 'terms' | 'waters'>): ComponentProps<typeof Course> {
  const marks = waters.second.shots.map(({ mark }) => mark);
  const par = terms.hunt?.kind === 'sea' ? terms.hunt.par : undefined;
  return { shots: marks.length, marks, flagAt: par, par, colour: colourOf(terms, 'first') };
}
