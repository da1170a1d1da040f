/** Puts a set of rules into words. */
import type { HeadStart, Setup, Terms } from '../bindings';
import { isolated, list, t } from '../i18n/text.svelte';
import { about, sideName } from './names';
import { battleName } from './voyage';

type Named = Pick<Terms, 'preset' | 'rulesName'> & Partial<Pick<Terms, 'voyage'>>;

export function rulesName({ preset, rulesName, voyage }: Named): string {
  if (voyage) return battleName(voyage);
  if (rulesName !== null) return isolated(rulesName);
  return preset ? t(`presets-${preset}-name`) : t('editor-ownRules');
}

/** The board, the fleet, and every other setting that is not as in Classic. */
export function rulesInFull(setup: Setup): string {
  const { noTouching, hitShootsAgain, salvo, mines, starter } = setup;
  const parts = [
    boardAndFleet(setup),
    noTouching && t('rulesCard-noTouching'),
    hitShootsAgain && t('rulesCard-shootAgain'),
    salvo && t('rulesCard-salvoInShort'),
    mines && t('rulesCard-minesInShort', { mines }),
    starter !== 'first' && t(`rulesCard-starterInShort-${starter}`),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The rules' name, after the way to play with somebody who is elsewhere. */
export function wayAndRules(terms: Terms): string {
  return terms.way ? `${t(`ways-${terms.way}`)} · ${rulesName(terms)}` : rulesName(terms);
}

export function touchingText({ noTouching }: Setup): string {
  return t(noTouching ? 'rulesCard-noTouching' : 'rulesCard-touching');
}

export function headStartText(terms: Terms, { side, turns }: HeadStart): string {
  return t('headStart-for', { name: sideName(terms, side), turns });
}

export function boardAndFleet({ size, fleet, islands }: Setup): string {
  const lengths = [...new Set(fleet)].flatMap<string | number>((length) => {
    const twins = fleet.filter((other) => other === length);
    return twins.length > 2 ? `${length}\u00a0(×${twins.length})` : twins;
  });
  const text = t('rulesCard-boardAndFleet', { size, lengths: list(lengths) });
  return islands ? `${text} · ${t('rulesCard-islands')}` : text;
}

export function starterText(terms: Terms): string {
  if (!terms.starter) return '';
  if (terms.headStart) return t('headStart-starts', { ...about(terms, terms.starter), ...terms.headStart });
  const isByLot = terms.way ? terms.way === 'duel' : terms.setup.starter === 'lot';
  return t(isByLot ? 'rulesCard-byLot' : 'rulesCard-starts', about(terms, terms.starter));
}
