/** What a saved game is called. */
import type { GameSummary, Stage, Terms } from '../../bindings';
import { t } from '../../i18n/text.svelte';
import { letterState } from '../../words/duels';
import { huntRules, titleOf } from '../../words/hunts';
import { aboutByName, matchText, sideName } from '../../words/names';
import { wayAndRules } from '../../words/rules';

export function whoPlays({ terms }: GameSummary): string {
  const title = titleOf(terms);
  return title ? `${title} · ${sideName(terms, 'first')}` : matchText(terms);
}

/** Its rules, and whose turn it is, who won, or how far a hunt has come. */
export function howItStands({ terms, stage }: GameSummary, isWayKnown = false): string {
  return `${isWayKnown || (terms.isHunt && !terms.way) ? huntRules(terms) : wayAndRules(terms)} · ${stageText(terms, stage)}`;
}

function stageText(terms: Terms, stage: Stage): string {
  switch (stage.kind) {
    case 'hunt':
      return t('shots', stage);
    case 'givenUp':
      return terms.isHunt ? t('hunt-givenUp') : t('finished-gaveUp', aboutByName(terms, stage.side));
    case 'letter':
      return letterState(stage.letter, stage.isSent);
    case 'invited':
      return t('duel-invited');
    case 'watch':
      return t('duel-resultIsHere');
    case 'whoStarts':
      return t('calls-whoStarts');
    default:
      return t(`saved-${stage.kind}`, aboutByName(terms, stage.side));
  }
}
