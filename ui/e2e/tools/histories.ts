/** Well-used devices for the benchmark, from games that the real session has played. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COLOURS, EMBLEMS, GUEST, LIMITS, type Setup } from '../../src/bindings';
import { range } from '../../src/board/geometry';
import { writeOptions } from '../support/files';
import { CLASSIC, type Tactic } from '../support/games';
import { Script } from '../support/script';
import { seeded } from '../support/sweep';

const GAMES_PLAYED = 10;
const random = seeded(1);
const atRandom: Tactic = (targets) => targets[Math.floor(random() * targets.length)];

/** Repeats the games of a file up to `count`. */
function repeatGames(file: string, count: number, hasIds: boolean): void {
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  const { games, totals = [] } = stored.data;
  stored.data.games = range(count).map((id) => ({ ...games[id % games.length], ...(hasIds && { id }) }));
  for (const total of totals) total.games = Math.round((total.games * count) / games.length);
  writeFileSync(file, JSON.stringify(stored));
}

/** One player's whole history of games against Easy, and one more begun. */
export async function fillWithGames(folder: string, wish: Partial<Setup>): Promise<void> {
  writeOptions(folder, { level: 'easy', rules: { ...CLASSIC, ...wish } });
  await Script.with(folder, async (script) => {
    for (let game = 0; game < GAMES_PLAYED; game++) await script.play(atRandom);
    await script.play(atRandom, 0);
  });
  repeatGames(join(folder, 'history.json'), LIMITS.gamesKept, true);
}

/** Every player, a half-played game for each of them, the guest and each pair, and a full history and memory. */
export async function fillWithFamily(folder: string): Promise<void> {
  await Script.with(folder, async (script) => {
    await script.set({ level: 'easy' }, { tableMode: true });
    for (let at = script.view.players.length; at < LIMITS.players; at++) {
      const look = { colour: COLOURS[at], emblem: EMBLEMS[at] };
      await script.change({ kind: 'addPlayer', name: `No. ${at + 1}`, look, side: 'first' });
    }
    const people = [GUEST, ...script.view.players.map(({ id }) => id).reverse()];
    for (const [at, player] of people.entries()) {
      await script.change({ kind: 'choose', side: 'first', player });
      await script.set({ opponent: 'person' });
      for (const other of people.slice(at + 1)) {
        await script.change({ kind: 'choose', side: 'second', player: other });
        await script.play(atRandom, 60);
        await script.toMenu();
      }
      await script.set({ opponent: 'computer' });
      await script.play(atRandom);
      await script.play(atRandom, 30);
      await script.toMenu();
    }
  });
  repeatGames(join(folder, 'history.json'), LIMITS.gamesKeptInAll, true);
  repeatGames(join(folder, 'habits.json'), LIMITS.players * LIMITS.gamesLearnedFrom, false);
}
