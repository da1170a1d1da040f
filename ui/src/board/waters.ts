/** From what Rust sent about some waters to what each cell shows. */
import type { Mark, Pieces, Waters } from '../bindings';
import { cellsOf } from './geometry';

export type CellState = Mark | 'notShot' | 'sureWater' | 'aimed' | 'ship' | 'ownMine';

export interface Scene extends Pick<Waters, 'shots'>, Partial<Pick<Waters, 'sureWater' | 'latest'>> {
  fleet?: Pieces | null;
  aimed?: string[];
}

export function wrecksOf({ shots }: Scene): string[] {
  return shots.flatMap((shot) => shot.wreck ?? []);
}

export function statesOf(scene: Scene): (cell: string) => CellState {
  const states = new Map<string, CellState>();
  const mark = (cells: string[] | undefined, state: CellState): void =>
    cells?.forEach((cell) => states.set(cell, state));
  mark(scene.fleet?.ships.flatMap(cellsOf), 'ship');
  mark(scene.sureWater, 'sureWater');
  mark(scene.fleet?.mines, 'ownMine');
  mark(scene.aimed, 'aimed');
  scene.shots.forEach((shot) => states.set(shot.cell, shot.mark));
  mark(wrecksOf(scene).flatMap(cellsOf), 'sunk');
  return (cell) => states.get(cell) ?? 'notShot';
}
