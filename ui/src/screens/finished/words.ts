/** The words for a result. A loss is told by how far the loser came. */
import type { Finished } from '../../bindings';
import { other } from '../../board/sides';
import { t } from '../../i18n/text.svelte';
import { about, sideName } from '../../words/names';
import { rulesName } from '../../words/rules';

/** A game is close if the loser lacked at most this share of the hits. */
const CLOSE = 1 / 3;

export function marginText({ terms, winner, gaveUp, race }: Finished): string {
  const loser = about(terms, other(winner));
  const [hits, all] = [race.hits.at(-1)?.[other(winner)] ?? 0, race.hitsToWin];
  if (gaveUp) return t('finished-gaveUp', loser);
  if (!hits) return t('finished-unscathed');
  return all - hits <= Math.max(1, all * CLOSE)
    ? t('finished-close', { ...loser, hits: all - hits })
    : t('finished-margin', { ...loser, hits, all });
}

export function shotsText({ terms, gaveUp, shots, allowedHints, hints }: Finished): string {
  const sentences = [
    !gaveUp && t('finished-inShots', { shots }),
    (gaveUp ? hints : allowedHints) && t('finished-hints', { hints }),
    terms.headStart && t('headStart-had', { ...about(terms, terms.headStart.side), ...terms.headStart }),
    !terms.isCounted && t('players-uncounted'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function bestText({ best, terms, viewer }: Finished): string {
  if (!best) return '';
  const values = {
    shots: best.shots,
    level: sideName(terms, other(viewer)),
    rules: rulesName(terms),
  };
  return t(best.isNew ? 'finished-newBest' : 'finished-best', values);
}
