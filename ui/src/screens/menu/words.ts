/** What a saved game is called. */
import type { Saved } from '../../bindings';
import { t } from '../../i18n/text.svelte';
import { huntName, huntRules } from '../shared/hunts';
import { aboutByName, sideName } from '../shared/names';
import { rulesName } from '../shared/rules';

export function whoPlays({ terms }: Saved): string {
  if (terms.hunt) return `${huntName(terms.hunt)} · ${sideName(terms, 'first')}`;
  return t('saved-against', { first: sideName(terms, 'first'), second: sideName(terms, 'second') });
}

/** Its rules, and whose turn it is, who won, or how far a hunt has come. */
export function howItStands({ terms, stage }: Saved): string {
  if (stage.kind === 'hunt') return `${huntRules(terms)} · ${t('shots', stage)}`;
  return `${rulesName(terms)} · ${t(`saved-${stage.kind}`, aboutByName(terms, stage.side))}`;
}
