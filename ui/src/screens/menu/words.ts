/** What a saved game is called. */
import type { GameSummary } from '../../bindings';
import { t } from '../../i18n/text.svelte';
import { huntRules, titleOf } from '../../words/hunts';
import { aboutByName, isHunt, matchText, sideName } from '../../words/names';
import { rulesName } from '../../words/rules';

export function whoPlays({ terms }: GameSummary): string {
  const title = titleOf(terms);
  return title ? `${title} · ${sideName(terms, 'first')}` : matchText(terms);
}

/** Its rules, and whose turn it is, who won, or how far a hunt has come. */
export function howItStands({ terms, stage }: GameSummary): string {
  if (stage.kind === 'hunt') return `${huntRules(terms)} · ${t('shots', stage)}`;
  if (stage.kind === 'givenUp')
    return isHunt(terms)
      ? `${huntRules(terms)} · ${t('hunt-givenUp')}`
      : `${rulesName(terms)} · ${t('finished-gaveUp', aboutByName(terms, stage.side))}`;
  if (stage.kind === 'code') return `${huntRules(terms)} · ${t('saved-code')}`;
  return `${rulesName(terms)} · ${t(`saved-${stage.kind}`, aboutByName(terms, stage.side))}`;
}
