/** The words for a hunt's result, and the texts that are copied. */
import type { Finished, Hunt, Mark, Terms } from '../../bindings';
import { range } from '../../board/geometry';
import { dayText, today } from '../../i18n/dates';
import { t } from '../../i18n/text.svelte';
import { againstPar, huntRules } from '../../words/hunts';

/** All that a copied result is made from. It has no cell, so it can give none away. */
export interface Outcome {
  terms: Terms;
  marks: Mark[];
  gaveUp: boolean;
  isFirstTry: boolean;
}

const SIGNS_IN_A_ROW = 10;
/** A longer hunt has several shots to a sign. */
const MOST_SIGNS = 58;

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

/** Why a result does not count in full. */
export function notesText({ terms, firstTry, wasSeen }: Finished): string {
  const standing = firstTry?.shots
    ? t('hunt-firstTry', { shots: firstTry.shots })
    : t('hunt-firstTryGivenUp');
  const sentences = [
    firstTry ? standing : wasSeen && t('hunt-wasSeen'),
    terms.hunt?.kind === 'sea' && terms.hunt.isLate && !firstTry && t('hunt-wasLate'),
    !terms.isCounted && t('players-uncounted'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function resultToShare(outcome: Outcome, hunt: Hunt, streak = 0): string {
  const { marks, gaveUp, isFirstTry } = outcome;
  const isSea = hunt.kind === 'sea';
  const lines = [
    ['Sjøslag', ...title(hunt)],
    [gaveUp ? t('hunt-givenUp') : headline(outcome), verdict(outcome)],
    [story(marks, isSea ? hunt.par : undefined)],
    [
      isFirstTry ? isSea && hunt.isLate && t('hunt-late') : t('hunt-notFirstTry'),
      streak > 1 && `🔥 ${t('calendar-streak', { days: streak })}`,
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

/** The shots in their order, which tells of no cell. The boat ends them, before or after the flag at `par`. */
function story(marks: Mark[], par?: number): string {
  if (!marks.length) return '';
  const each = Math.ceil(marks.length / MOST_SIGNS);
  const signs: string[] = inRunsOf(each, marks).map((some) =>
    some.includes('sunk') ? '🚢' : some.includes('hit') ? '💥' : '🌊',
  );
  signs.push('⛵');
  if (par) signs.splice(marks.length > par ? Math.floor(par / each) : signs.length, 0, '🚩');
  return inRunsOf(SIGNS_IN_A_ROW, signs)
    .map((row) => row.join(''))
    .join('\n');
}

function inRunsOf<T>(length: number, items: T[]): T[][] {
  return range(Math.ceil(items.length / length)).map((at) => items.slice(at * length, (at + 1) * length));
}
