/** Rules, and ways to pick the next shot. */
import type { Setup, Side } from '../../src/bindings';

export const CLASSIC: Setup = {
  size: 10,
  fleet: [5, 4, 3, 3, 2],
  noTouching: false,
  hitShootsAgain: false,
  salvo: false,
  mines: 0,
  starter: 'first',
};
export const QUICK: Setup = { ...CLASSIC, size: 7, fleet: [4, 3, 2] };
export const SALVO: Setup = { ...CLASSIC, salvo: true };
export const OPEN_SEA: Setup = { ...CLASSIC, size: 20, fleet: [5, 5, 4, 4, 3, 3, 3, 3, 2, 2] };

/** A challenge under the rules of Quick, with ships at G2-G5, A4-C4 and B7-C7. */
export const QUICK_CODE = '2QDB-P4TE-XFYC';

export const CLASSIC_CODE = '25AE-HN47-QNSR';

/** Picks the next cell from the open `targets`, knowing the cells of the ships. */
export type Tactic = (targets: string[], ships: string[], shooter: Side) => string;

export const sink: Tactic = (targets, ships) => ships.find((cell) => targets.includes(cell)) ?? targets[0];
export const miss: Tactic = (targets, ships) =>
  targets.findLast((cell) => !ships.includes(cell)) ?? targets[0];
export const firstWins: Tactic = (targets, ships, shooter) =>
  (shooter === 'first' ? sink : miss)(targets, ships, shooter);

/** Misses with every `nth` shot, here and there, and hits with the others. So turns pass under any rules. */
export function missEvery(nth: number): Tactic {
  const fired = { first: 0, second: 0 };
  return (targets, ships, shooter) => {
    const water = targets.filter((cell) => !ships.includes(cell));
    const isMiss = ++fired[shooter] % nth === 0 && water.length > 0;
    return isMiss ? water[(37 * fired[shooter]) % water.length] : sink(targets, ships, shooter);
  };
}
