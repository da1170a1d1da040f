/** Whole games, in English, on top of a `Player`. */
import type { Side } from '../../src/bindings';
import { other } from '../../src/board/sides';
import { until, WATERS, type Player } from './player';

export const APART = 'Ships may not touch';
const AGAIN = 'A hit shoots again';
/** The ways to set the menu's two switches, for `test.each`. */
export const SWITCHES: [string[]][] = [[[]], [[APART]], [[AGAIN]], [[APART, AGAIN]]];

/** Picks the next cell from the open `targets`, knowing the cells of the ships. */
export type Tactic = (targets: string[], ships: string[], shooter: Side) => string | undefined;
export const sink: Tactic = (targets, ships) => ships.find((cell) => targets.includes(cell)) ?? targets[0];
export const miss: Tactic = (targets, ships) =>
  targets.findLast((cell) => !ships.includes(cell)) ?? targets[0];

/** Misses with every `nth` shot and hits with the others, so that turns pass under any rules. */
export function missEvery(nth: number): Tactic {
  const fired = { first: 0, second: 0 };
  return (targets, ships, shooter) => (++fired[shooter] % nth ? sink : miss)(targets, ships, shooter);
}

export async function placeAtRandom(player: Player): Promise<void> {
  await player.tap('Random', 'Ready');
}

export async function startAgainstComputer(player: Player): Promise<void> {
  await player.tap('Start');
  await placeAtRandom(player);
  await player.waitForTurn();
}

export async function startForTwo(player: Player): Promise<void> {
  await player.tap('Start');
  await placeAtRandom(player);
  await player.tap('I am');
  await placeAtRandom(player);
  await until('the placing to end', async () => !(await player.control('Ready')));
}

export async function pickPreset(player: Player, name: string): Promise<void> {
  await player.tap('Change rules');
  await player.choose(name);
  await player.tap('Done');
}

/** Does the next thing that a battle asks for. False once the game is over. */
export async function step(player: Player, tactic: Tactic): Promise<boolean> {
  const next = await until('something to do', () =>
    player.run(() => {
      const names = [...document.querySelectorAll('button:enabled:not([aria-disabled="true"])')].map(
        (button) => button.textContent?.trim(),
      );
      const button = ['Play again', 'End turn', 'I am', 'Fire'].find((name) =>
        names.some((found) => found?.startsWith(name)),
      );
      const open = [
        ...document.querySelectorAll<HTMLElement>('[aria-disabled="false"][aria-label*="not shot"]'),
      ];
      return button ?? (open.length ? open.map((cell) => cell.dataset.cell ?? '') : null);
    }),
  );
  if (next === 'Play again') return false;
  const shown = (): Promise<string> =>
    player.run(() =>
      [...document.querySelectorAll('[role="gridcell"], h1')]
        .map((one) => one.getAttribute('aria-label'))
        .join(),
    );
  const before = await shown();
  if (typeof next === 'string') await player.tap(next);
  else {
    const shooter: Side = player.savedGame().holder;
    await player.tapCell(WATERS, tactic(next, player.record().fleets[other(shooter)], shooter) ?? '');
  }
  await until(`the answer to ${next}`, async () => (await shown()) !== before);
  return true;
}

export async function playToTheEnd(player: Player, tactic: Tactic): Promise<void> {
  while (await step(player, tactic));
}

export async function playSteps(player: Player, steps: number, tactic: Tactic): Promise<void> {
  for (let done = 0; done < steps; done++) await step(player, tactic);
}
