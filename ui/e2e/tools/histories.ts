/** Well-used devices for the benchmark, from games that the real session has played. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COLOURS, EMBLEMS, LIMITS, type Setup } from '../../src/bindings';
import { range } from '../../src/board/geometry';
import { writeOptions } from '../support/files';
import { CLASSIC, missEvery, type Tactic } from '../support/games';
import { Script } from '../support/script';
import { seeded } from '../support/sweep';

const random = seeded(1);
const atRandom: Tactic = (targets) => targets[Math.floor(random() * targets.length)];

/** Imports earlier copies of the device's own games, until it has `count`. */
async function repeatGames(script: Script, folder: string, count: number): Promise<void> {
  const file = join(folder, 'export.json');
  await script.query('export', { title: '' });
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  const { games } = stored.data;
  stored.data.games = range(count - games.length).map((at) => {
    const [game, id] = [games[at % games.length], 1 + Math.floor(random() * 2 ** 32) * 2 ** 20 + at];
    return { ...game, key: id, finishedAt: at, played: { ...game.played, id } };
  });
  writeFileSync(file, JSON.stringify(stored));
  const preview = await script.query('preview_import', { title: '' });
  await script.change({ kind: 'import', fates: preview?.arrivals.flatMap(({ fate }) => fate ?? []) ?? [] });
  rmSync(file);
}

/** One player's 200 games against Easy, and one more begun. */
export async function fillWithGames(folder: string, wish: Partial<Setup>): Promise<void> {
  writeOptions(folder, { level: 'easy', rules: { ...CLASSIC, ...wish } });
  await Script.with(folder, async (script) => {
    for (let game = 0; game < 10; game++) await script.play(atRandom);
    await script.play(atRandom, 0);
    await repeatGames(script, folder, 200);
  });
}

/** Eight players with `count` classic games, of which the chosen player has 13 in every 20. */
export async function fillWithFamily(folder: string, count: number): Promise<void> {
  await Script.with(folder, async (script) => {
    for (let at = script.view.players.length; at < LIMITS.players; at++) {
      const look = { colour: COLOURS[at], emblem: EMBLEMS[at] };
      await script.change({ kind: 'addPlayer', name: `No. ${at + 1}`, look, side: 'first' });
    }
    for (const game of range(20).reverse()) {
      await script.change({
        kind: 'choose',
        side: 'first',
        player: script.view.players[game - 12]?.id ?? script.view.players[0].id,
      });
      await script.play(game % 3 ? missEvery(2) : atRandom);
    }
    await script.toMenu();
    await repeatGames(script, folder, count);
  });
}
