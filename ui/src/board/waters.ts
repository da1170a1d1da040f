/** From what Rust sent about some waters to what each cell shows. */
import type { Aids, ListedShip, Mark, ShotReport, ShownFleet, ShownShip, Waters } from '../bindings';
import { t } from '../i18n/text.svelte';
import { cellsOf } from './geometry';

export type CellState = Mark | 'notShot' | 'sureWater' | 'aimed' | 'ship' | 'ownMine';

export interface Scene
  extends
    Pick<Waters, 'shots'>,
    Partial<Pick<Waters, 'sureWater' | 'ruledOut' | 'latest' | 'clues'>>,
    Partial<Pick<Aids, 'lit' | 'marked'>> {
  fleet?: ShownFleet | null;
  aimed?: string[];
}

/** Shots that land together. Incoming ones are seen to fly first. */
export interface Volley {
  shots: ShotReport[];
  isIncoming: boolean;
}

export const FLIGHT_MILLISECONDS = 260;
/** The shots of a salvo land one after another, all within this time. */
const SALVO_MILLISECONDS = 360;

/** When a volley's shot number `at` lands. */
export function landingTime({ shots, isIncoming }: Volley, at: number): number {
  return (isIncoming ? FLIGHT_MILLISECONDS : 0) + Math.round((at * SALVO_MILLISECONDS) / shots.length);
}

export function wrecksOf({ shots }: Scene): ShownShip[] {
  return shots.flatMap(({ wreck, ship }) => (wreck && ship ? { place: wreck, class: ship.class } : []));
}

export function afloatIn(ships: ListedShip[]): ListedShip[] {
  return ships.filter(({ isSunk }) => !isSunk);
}

export function statesOf(scene: Scene): (cell: string) => CellState {
  const states = new Map<string, CellState>();
  const mark = (cells: string[] | undefined, state: CellState): void =>
    cells?.forEach((cell) => states.set(cell, state));
  mark(
    scene.fleet?.ships.flatMap(({ place }) => cellsOf(place)),
    'ship',
  );
  mark(scene.sureWater, 'sureWater');
  mark(scene.fleet?.mines, 'ownMine');
  mark(scene.aimed, 'aimed');
  scene.shots.forEach((shot) => states.set(shot.cell, shot.mark));
  mark(
    wrecksOf(scene).flatMap(({ place }) => cellsOf(place)),
    'sunk',
  );
  return (cell) => states.get(cell) ?? 'notShot';
}

/** Looked up once for a whole board, which has up to 400 cells to name at every shot. */
export function stateWords(): Record<CellState, string> {
  const states = ['notShot', 'miss', 'hit', 'sunk', 'mine', 'sureWater', 'aimed', 'ship', 'ownMine'] as const;
  return Object.fromEntries(states.map((state) => [state, t(`cellStates-${state}`)])) as Record<
    CellState,
    string
  >;
}
