/** How each side looks. */
import type { Colour, Emblem, Level, Look, Side, Terms } from '../bindings';
import { other } from '../board/sides';
import { levelOf } from '../words/names';

/** A colour in theme.css, and a sign in `Emblem.svelte`. */
export interface Badge {
  colour: Colour | 'grey';
  emblem: Emblem | 'lifebuoy' | 'unknown' | 'pirate' | Level;
}

const LEVEL_COLOURS: Record<Level, Colour> = {
  easy: 'green',
  medium: 'blue',
  hard: 'rust',
  admiral: 'violet',
};

/** The guest has no look. */
export function personBadge(look: Look | null | undefined): Badge {
  return look ?? { colour: 'grey', emblem: 'lifebuoy' };
}

export function levelBadge(level: Level): Badge {
  return { colour: LEVEL_COLOURS[level], emblem: level };
}

export function badgeOf(terms: Terms, side: Side): Badge {
  const level = levelOf(terms, side);
  const isUnknown = ['hunted', 'rival'].includes(terms.sides[side].kind) && !terms.people[side];
  if (isUnknown) return { colour: 'grey', emblem: 'unknown' };
  if (terms.sides[side].kind === 'pirate') return { colour: 'grey', emblem: 'pirate' };
  if (!level) return personBadge(terms.people[side]?.look);
  // The computer gives way to a player who has its colour.
  const isTaken = terms.people[other(side)]?.look?.colour === LEVEL_COLOURS[level];
  return isTaken ? { colour: 'grey', emblem: level } : levelBadge(level);
}

export function colourOf(terms: Terms, side: Side): Badge['colour'] {
  return badgeOf(terms, side).colour;
}
