/** The words for a result. A loss is told by how far the loser came. */
import type { Finished } from '../../bindings';
import { other } from '../../board/sides';
import { t } from '../../i18n/text.svelte';
import { about, sideName } from '../../words/names';
import { rulesName } from '../../words/rules';

export function marginText({ terms, winner, margin }: Finished): string {
  const loser = about(terms, other(winner));
  if (margin.kind === 'gaveUp') return t('finished-gaveUp', loser);
  if (margin.kind === 'close') return t('finished-close', { ...loser, ...margin });
  return margin.kind === 'wide' ? t('finished-margin', { ...loser, ...margin }) : t('finished-unscathed');
}

/** What made the game less than an even one. */
export function notesText({ terms, hints }: Finished): string {
  const sentences = [
    hints && t('finished-hints', { hints }),
    terms.headStart && t('headStart-had', { ...about(terms, terms.headStart.side), ...terms.headStart }),
    !terms.isCounted && t('players-uncounted'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function bestText({ best, terms, viewer }: Finished, isFresh: boolean): string {
  if (!best) return '';
  const values = {
    shots: best.shots,
    level: sideName(terms, other(viewer)),
    rules: rulesName(terms),
  };
  return t(isFresh && best.isNew ? 'finished-newBest' : 'finished-best', values).replaceAll(' ·', '\u00a0·');
}
