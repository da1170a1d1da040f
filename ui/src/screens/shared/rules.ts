/** Puts a set of rules into words. */
import type { OwnRules, Setup, Terms } from '../../bindings';
import { list, t } from '../../i18n/text.svelte';
import { about } from './names';

export function isSameSetup(one: Setup, other: Setup): boolean {
  return (Object.keys(one) as (keyof Setup)[]).every((key) => String(one[key]) === String(other[key]));
}

export function rulesName({ preset, setup }: Pick<Terms, 'preset' | 'setup'>, ownRules: OwnRules[]): string {
  if (preset) return t(`presets-${preset}-name`);
  return ownRules.find((own) => isSameSetup(own.setup, setup))?.name ?? t('editor-ownRules');
}

export function boardAndFleet({ size, fleet }: Setup): string {
  const lengths = [...new Set(fleet)].flatMap<string | number>((length) => {
    const twins = fleet.filter((other) => other === length);
    return twins.length > 2 ? `${length}\u00a0(×${twins.length})` : twins;
  });
  return t('rulesCard-boardAndFleet', { size, lengths: list(lengths) });
}

export function starterText(terms: Terms): string {
  if (!terms.starter) return '';
  return t(
    terms.setup.starter === 'lot' ? 'rulesCard-byLot' : 'rulesCard-starts',
    about(terms, terms.starter),
  );
}
