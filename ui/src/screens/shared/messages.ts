/** Puts rules, refusals and notices from Rust into words. */
import { session, type Trouble } from '../../app/session.svelte';
import type { Notice, Setup, Side, Terms } from '../../bindings';
import { cellName, playerName, t } from '../../i18n/text';

export function isSameSetup(one: Setup, other: Setup): boolean {
  return (Object.keys(one) as (keyof Setup)[]).every((key) => String(one[key]) === String(other[key]));
}

export function rulesName({ preset, setup }: Pick<Terms, 'preset' | 'setup'>): string {
  if (preset) return t().presets[preset].name;
  return session.options.ownRules.find((own) => isSameSetup(own.setup, setup))?.name ?? t().editor.ownRules;
}

export function boardAndFleet({ size, fleet }: Setup): string {
  const ships = [...new Set(fleet)].flatMap<string | number>((length) => {
    const twins = fleet.filter((other) => other === length);
    return twins.length > 2 ? `${length}\u00a0(×${twins.length})` : twins;
  });
  return t().rulesCard.boardAndFleet(size, ships.join(', '));
}

export function starterText(terms: Terms): string {
  const { starter, mode, setup } = terms;
  if (!starter) return '';
  const card = t().rulesCard;
  const who =
    mode.kind === 'computer' && starter === 'first' ? card.youStart : card.starts(playerName(terms, starter));
  return setup.starter === 'lot' ? card.byLot(who) : who;
}

export function troubleText(trouble: Trouble): string {
  const { refusals, clashes, unplayable } = t();
  switch (trouble.kind) {
    case 'rules':
      return unplayable[trouble.cause];
    case 'misplaced':
      return clashes[trouble.cause];
    case 'offBoard':
    case 'alreadyShot':
    case 'sureWater':
      return refusals[trouble.kind](cellName(trouble.cell));
    case 'shotCount':
      return refusals.shotCount(trouble.shots);
    default:
      return refusals[trouble.kind];
  }
}

export function noticeText(notice: Notice): string {
  const text = t().notices;
  if (notice.kind === 'settingsRestored') return text.settingsRestored;
  if (notice.kind === 'fieldsSkipped') return text.fieldsSkipped(notice.fields.join(', '));
  const file = Object.entries(text.files).find(([stem]) => notice.file.startsWith(stem))?.[1] ?? notice.file;
  return `${file} ${text.damage[notice.damage]}. ${notice.kept ? text.setAside(notice.kept) : text.leftAlone}`;
}

export function resultText({ terms, winner }: { terms: Terms; winner: Side }): string {
  if (terms.mode.kind !== 'computer') return t().finished.won(playerName(terms, winner));
  return winner === 'first' ? t().finished.youWon : t().finished.computerWon;
}
