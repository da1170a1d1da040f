/** Well-used devices for the benchmark, from games that the real session has played. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COLOURS, EMBLEMS, GUEST, LIMITS, type Setup } from '../../src/bindings';
import { range } from '../../src/board/geometry';
import { Script } from '../support/script';

const GAMES_PLAYED = 10;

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
  await Script.with(folder, async (script) => {
    await script.setOptions({ level: 'easy', rules: { ...script.view.options.rules, ...wish } });
    for (let game = 0; game < GAMES_PLAYED; game++) await script.play();
    await script.play(0);
  });
  repeatGames(join(folder, 'history.json'), LIMITS.gamesKept, true);
}

/** Every player, a half-played game for each of them, the guest and each pair, and a full history and memory. */
export async function fillWithFamily(folder: string): Promise<void> {
  await Script.with(folder, async (script) => {
    await script.setOptions({ level: 'easy', tableMode: true });
    for (let at = script.view.players.length; at < LIMITS.players; at++) {
      const look = { colour: COLOURS[at], emblem: EMBLEMS[at] };
      await script.change({ kind: 'addPlayer', name: `No. ${at + 1}`, look, side: 'first' });
    }
    const people = [GUEST, ...script.view.players.map(({ id }) => id).reverse()];
    for (const [at, player] of people.entries()) {
      await script.change({ kind: 'choose', side: 'first', player });
      await script.setOptions({ opponent: 'person' });
      for (const other of people.slice(at + 1)) {
        await script.change({ kind: 'choose', side: 'second', player: other });
        await script.play(60);
      }
      await script.setOptions({ opponent: 'computer' });
      await script.play();
      await script.play(60);
    }
  });
  repeatGames(join(folder, 'history.json'), LIMITS.gamesKeptInAll, true);
  repeatGames(join(folder, 'habits.json'), LIMITS.players * LIMITS.gamesLearnedFrom, false);
}
