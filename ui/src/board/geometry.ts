/** Cells and ships arrive as text, `E7` and `A1-A5`. This turns them into places to draw. */
import type { Letters } from '../bindings';

export const ALPHABETS: Record<Letters, string> = {
  latin: 'ABCDEFGHIJKLMNOPQRST',
  cyrillic: 'АБВГДЕЖЗИКЛМНОПРСТУФ',
};

/** A cell's width in the drawings. */
export const UNIT = 100;

export interface Spot {
  row: number;
  column: number;
}

export function cellAt(row: number, column: number): string {
  return `${ALPHABETS.latin[column]}${row + 1}`;
}

export function spotOf(cell: string): Spot {
  return { row: parseInt(cell.slice(1)) - 1, column: ALPHABETS.latin.indexOf(cell.charAt(0)) };
}

/** The cell's place in a list that goes row by row. */
export function indexOf(cell: string, size: number): number {
  const { row, column } = spotOf(cell);
  return row * size + column;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}

export function cellsOf(ship: string): string[] {
  const [first = ship, last = first] = ship.split('-');
  const [start, end] = [spotOf(first), spotOf(last)];
  return end.row > start.row
    ? range(end.row - start.row + 1).map((along) => cellAt(start.row + along, start.column))
    : range(end.column - start.column + 1).map((along) => cellAt(start.row, start.column + along));
}

/** The transform that puts a drawing's origin in the middle of a cell, or of a ship's first cell, bow first. */
export function placed(cellOrShip: string): string {
  const [first = cellOrShip, last = first] = cellOrShip.split('-');
  const { row, column } = spotOf(first);
  const turn = spotOf(last).row > row ? ' rotate(90)' : '';
  return `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT})${turn}`;
}

/** The cell of `grid` that is drawn at a point of the window. */
export function cellUnder(grid: Element, x: number, y: number): string | undefined {
  const element = document.elementFromPoint(x, y);
  return element instanceof HTMLElement && grid.contains(element) ? element.dataset.cell : undefined;
}
