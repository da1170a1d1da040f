/** What a hunt is called, and how it went. */
import type { Hunt, SeaRules, Terms } from '../bindings';
import { dayText, today } from '../i18n/dates';
import { t } from '../i18n/text.svelte';
import { boardAndFleet, rulesName } from './rules';
import { battleTitle } from './voyage';

export function huntName(hunt: Hunt): string {
  if (hunt.kind === 'challenge') return t('challenge');
  return hunt.day === today() ? t('todaysSea') : t('hunt-seaOf', { day: dayText(hunt.day, 'short') });
}

/** What a hunt, a battle of the voyage or an open invitation is called. Any other game goes by its players. */
export function titleOf({ hunt, voyage, way, people }: Terms): string | undefined {
  if (way === 'duel' && !people.second) return t('duel-steps-invitation');
  return voyage ? battleTitle(voyage) : hunt ? huntName(hunt) : undefined;
}

/** Rules with no name go by what matters in a hunt. */
export function huntRules(terms: Terms): string {
  const { setup, presetIfTouching: preset } = terms;
  if (terms.voyage ?? terms.rulesName ?? terms.preset) return rulesName(terms);
  const name = preset ? rulesName({ preset, rulesName: null }) : boardAndFleet(setup);
  return withNoTouching(name, setup.noTouching);
}

export function seaRules({ preset, addsNoTouching }: SeaRules): string {
  return withNoTouching(rulesName({ preset, rulesName: null }), addsNoTouching);
}

function withNoTouching(name: string, isAdded: boolean): string {
  return isAdded ? `${name} · ${t('rulesCard-noTouching')}` : name;
}

export function againstPar(shots: number, par: number): string {
  const by = Math.abs(shots - par);
  return by ? t(shots < par ? 'hunt-underPar' : 'hunt-overPar', { by }) : t('hunt-onPar');
}
