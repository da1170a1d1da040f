/** What the sides and their boards are called. */
import { LEVEL_MEANS, type Boards, type Level, type Side, type SideName, type Terms } from '../bindings';
import { other } from '../board/sides';
import { isolated, t } from '../i18n/text.svelte';

export type About = { who: 'you' | 'computer' | 'hunted' | 'other'; name: string };

export function nameText(called: SideName): string {
  switch (called.kind) {
    case 'you':
      return t('you');
    case 'computer':
      return t(`levels-${called.level}`);
    case 'named':
      return isolated(called.name);
    case 'numbered':
      return t('player', called);
    case 'guest':
      return t('guest');
    case 'hunted':
      return t('hunt-fleet');
    case 'pirate':
      return t('pirate');
    case 'rival':
      return t('rival');
  }
}

/** The variables of a sentence about one side. The catalogue picks its wording by `who`. */
export function about({ sides }: Terms, side: Side): About {
  const called = sides[side];
  if (called.kind === 'computer') return { who: 'computer', name: t(`animals-${called.level}`) };
  if (called.kind === 'pirate') return { who: 'computer', name: nameText(called) };
  return {
    who: called.kind === 'you' || called.kind === 'hunted' ? called.kind : 'other',
    name: nameText(called),
  };
}

/** As `about`, but never "you": it is for lists, which anybody may be reading. */
export function aboutByName(terms: Terms, side: Side): About {
  return terms.people[side] ? { who: 'other', name: sideName(terms, side) } : about(terms, side);
}

/** A side's name where it stands alone. The computer goes by its level there. */
export function sideName({ people, sides }: Terms, side: Side): string {
  return nameText(people[side]?.name ?? sides[side]);
}

/** "Player 1 against Hard", with the side that is named `first`. */
export function matchText(terms: Terms, first: Side = 'first'): string {
  return t('saved-against', { first: sideName(terms, first), second: sideName(terms, other(first)) });
}

/** As `sideName`, but the computer goes by its animal. */
export function captainName(terms: Terms, side: Side): string {
  return aboutByName(terms, side).name;
}

/** The level of a side that the computer plays. */
export function levelOf({ sides }: Terms, side: Side): Level | undefined {
  const called = sides[side];
  return called.kind === 'computer' ? called.level : undefined;
}

/** A board's name for a screen reader. */
export function boardLabel({ terms, boards }: { terms: Terms; boards: Boards }, owner: Side): string {
  const role = t(owner === boards.own ? 'yourFleet' : 'opponentsWaters');
  if (boards.captions === 'roles') return role;
  const isByShooter = boards.captions === 'shooters';
  return `${role}: ${isByShooter ? t('battle-firesHere', about(terms, other(owner))) : sideName(terms, owner)}`;
}

/** A person with such a name would be taken for the computer, or for whoever reads it. */
export function isReserved(typed: string): boolean {
  const levels = LEVEL_MEANS.flatMap(([level]) => [t(`levels-${level}`), t(`animals-${level}`)]);
  return isAmong(typed, [...levels, t('computer'), t('you'), t('hunt-fleet')]);
}

/** Whether a `typed` name is one of the app's own `words`. Rust compares typed names, but does not know these. */
export function isAmong(typed: string, words: string[]): boolean {
  const name = typed.trim().replace(/\s+/g, ' ');
  return words.some((word) => word.localeCompare(name, undefined, { sensitivity: 'accent' }) === 0);
}
