/** The player's language, and how cells, names and numbers are written in it. */
import { session } from '../app/session.svelte';
import type { Side, Terms } from '../bindings';
import { ALPHABETS, spotOf } from '../board/geometry';
import { en, type Dictionary } from './en';
import { nb } from './nb';

export function t(): Dictionary {
  return { en, nb }[session.language];
}

/** A cell, or a ship by its ends, in the column letters that the player chose. */
export function cellName(cellOrShip: string): string {
  if (session.letters === 'latin') return cellOrShip;
  return cellOrShip.replace(
    /[A-T]\d+/g,
    (cell) => ALPHABETS[session.letters][spotOf(cell).column] + cell.slice(1),
  );
}

export function playerName({ mode, names }: Terms, side: Side): string {
  if (mode.kind === 'computer') return side === 'first' ? t().you : t().theComputer;
  return names[side] || t().player(side === 'first' ? 1 : 2);
}

/** Rounding never makes a chance look impossible or certain. */
export function percent(permille: number): string {
  const whole = Math.round(permille / 10);
  const shown = whole === 0 && permille > 0 ? '<1' : whole === 100 && permille < 1000 ? '>99' : whole;
  return `${shown}\u00a0%`;
}

export function decimal(value: number): string {
  const text = value.toFixed(1).replace('-', '−');
  return session.language === 'nb' ? text.replace('.', ',') : text;
}
