/** The words for a hunt's result, and the texts that are copied. */
import type { Finished, Hunt, Mark, ReviewSummary, Terms } from '../../bindings';
import { range } from '../../board/geometry';
import { dayText, today } from '../../i18n/dates';
import { t } from '../../i18n/text.svelte';
import { againstPar, huntRules } from '../../words/hunts';
import { luckText, skillText } from '../../words/progress';

/** All that a copied result is made from. It has no cell, so it can give none away. */
export interface Outcome {
  terms: Terms;
  marks: Mark[];
  gaveUp: boolean;
  isFirstTry: boolean;
}

const STRETCHES = 10;

export function outcomeOf({ terms, waters, gaveUp, wasSeen }: Finished): Outcome {
  return { terms, marks: waters.second.shots.map(({ mark }) => mark), gaveUp, isFirstTry: !wasSeen };
}

export function headline({ marks, gaveUp }: Outcome): string {
  return gaveUp ? t('hunt-gaveUp') : t('shots', { shots: marks.length });
}

/** How it went against par, or else the rules. */
export function verdict({ terms, marks, gaveUp }: Outcome): string {
  const { hunt } = terms;
  if (hunt?.kind !== 'sea') return huntRules(terms);
  return [!gaveUp && againstPar(marks.length, hunt.par), t('hunt-par', hunt)].filter(Boolean).join(' · ');
}

export function resultToShare(outcome: Outcome, hunt: Hunt, summary: ReviewSummary, streak = 0): string {
  const { marks, gaveUp, isFirstTry } = outcome;
  const isSea = hunt.kind === 'sea';
  const lines = [
    ['Sjøslag', ...title(hunt)],
    [gaveUp ? t('hunt-givenUp') : headline(outcome), verdict(outcome)],
    [blocks(marks)],
    [skillText(summary), luckText(summary)],
    [
      isFirstTry ? isSea && hunt.isLate && t('hunt-late') : t('hunt-notFirstTry'),
      streak > 1 && t('calendar-streak', { days: streak }),
    ],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}

/** It is read on other days too, so a sea has its whole date. */
function title(hunt: Hunt): string[] {
  if (hunt.kind === 'challenge') return [t('challenge')];
  const day = dayText(hunt.day, 'withYear');
  return hunt.day === today() ? [t('todaysSea'), day] : [t('hunt-seaOf', { day })];
}

/** One block for each tenth of the hunt, by the best that happened in it. */
function blocks(marks: Mark[]): string {
  const count = Math.min(STRETCHES, marks.length);
  const edge = (stretch: number): number => Math.round((stretch * marks.length) / count);
  const stretches = range(count).map((at) => marks.slice(edge(at), edge(at + 1)));
  return stretches
    .map((some) => (some.includes('sunk') ? '🚢' : some.includes('hit') ? '💥' : '🌊'))
    .join('');
}
