/** What the sides, their boards and their ships are called, and how each side looks. */
import type { Boards, Level, Side, Terms } from '../../bindings';
import { other } from '../../board/sides';
import { t } from '../../i18n/text.svelte';

/** A colour in theme.css, and a sign in `Emblem.svelte`. */
export type Look = 'anchor' | 'fish' | Level;

/** The variables of a sentence about one side. The catalogue picks its wording by `who`. */
export function about({ sides }: Terms, side: Side): { who: 'you' | 'computer' | 'other'; name: string } {
  const called = sides[side];
  switch (called.kind) {
    case 'you':
      return { who: 'you', name: t('you') };
    case 'computer':
      return { who: 'computer', name: t('theComputer') };
    case 'named':
      return { who: 'other', name: called.name };
    case 'numbered':
      return { who: 'other', name: t('player', called) };
  }
}

/** A side's name where it stands alone. The computer goes by its level there. */
export function sideName(terms: Terms, side: Side): string {
  const level = levelOf(terms, side);
  return level ? t(`levels-${level}`) : about(terms, side).name;
}

/** The level of a side that the computer plays. */
export function levelOf({ sides }: Terms, side: Side): Level | undefined {
  const called = sides[side];
  return called.kind === 'computer' ? called.level : undefined;
}

export function lookOf(terms: Terms, side: Side): Look {
  return levelOf(terms, side) ?? (side === 'first' ? 'anchor' : 'fish');
}

/** A board's name for a screen reader. */
export function boardLabel({ terms, boards }: { terms: Terms; boards: Boards }, owner: Side): string {
  const role = t(owner === boards.own ? 'yourFleet' : 'opponentsWaters');
  if (boards.captions === 'roles') return role;
  const isByShooter = boards.captions === 'shooters';
  return `${role}: ${isByShooter ? t('battle-firesHere', about(terms, other(owner))) : sideName(terms, owner)}`;
}
