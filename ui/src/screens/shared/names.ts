/** What the sides and their boards are called. */
import type { Boards, Level, Side, Terms } from '../../bindings';
import { other } from '../../board/sides';
import { t } from '../../i18n/text.svelte';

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

export function sideName(terms: Terms, side: Side): string {
  return about(terms, side).name;
}

/** The level of a side that the computer plays. */
export function levelOf({ sides }: Terms, side: Side): Level | undefined {
  const called = sides[side];
  return called.kind === 'computer' ? called.level : undefined;
}

export interface BoardNames {
  /** For a screen reader. */
  label: string;
  caption: string;
  /** A thumbnail has room for a name and no more. */
  shortCaption: string;
}

export function boardNames({ terms, boards }: { terms: Terms; boards: Boards }, owner: Side): BoardNames {
  const role = t(owner === boards.own ? 'yourFleet' : 'opponentsWaters');
  if (boards.captions === 'roles') return { label: role, caption: role, shortCaption: role };
  const isByShooter = boards.captions === 'shooters';
  const name = sideName(terms, isByShooter ? other(owner) : owner);
  const caption = isByShooter ? t('battle-firesHere', { name }) : name;
  return { label: `${role}: ${caption}`, caption, shortCaption: name };
}
