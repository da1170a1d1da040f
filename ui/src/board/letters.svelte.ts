/** The column letters that the player chose. Rust always names cells in Latin ones. */
import { session } from '../session/session.svelte';
import { ALPHABETS, spotOf } from './geometry';

const letters = $derived(session.options.letters);

export function columnName(column: number): string {
  return ALPHABETS[letters].charAt(column);
}

/** A cell, or a ship by its ends. */
export function cellName(cellOrShip: string): string {
  if (letters === 'latin') return cellOrShip;
  return cellOrShip.replace(/[A-T]\d+/g, (cell) => columnName(spotOf(cell).column) + cell.slice(1));
}
