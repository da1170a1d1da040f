/** The sonar's numbers and the counts, as a screen reader tells them. */
import type { Area, ShownClue } from '../bindings';
import { t } from '../i18n/text.svelte';
import { spotOf } from './geometry';
import { cellName, columnName } from './letters.svelte';

/** A row by its number, a column by its letter, and a square by its middle cell. */
export function areaName({ kind, at }: Area): string {
  return kind === 'square' ? cellName(at) : kind === 'column' ? columnName(at) : String(at + 1);
}

export function clueText({ area, ...counts }: ShownClue): string {
  return t(`clues-${area.kind}`, { at: areaName(area), ...counts });
}

export function covers({ kind, at }: Area, cell: string): boolean {
  const spot = spotOf(cell);
  if (kind !== 'square') return spot[kind] === at;
  const middle = spotOf(at);
  return Math.max(Math.abs(middle.row - spot.row), Math.abs(middle.column - spot.column)) <= 1;
}
