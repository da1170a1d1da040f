/** What a saved game is called. */
import type { Saved } from '../../bindings';
import { t } from '../../i18n/text.svelte';
import { aboutByName, sideName } from '../shared/names';
import { rulesName } from '../shared/rules';

export function whoPlays({ terms }: Saved): string {
  return t('saved-against', { first: sideName(terms, 'first'), second: sideName(terms, 'second') });
}

/** Its rules, and whose turn it is or who won. */
export function howItStands({ terms, stage }: Saved): string {
  return `${rulesName(terms)} · ${t(`saved-${stage.kind}`, aboutByName(terms, stage.side))}`;
}
