/** Full histories for the benchmark, from games that the real session has played. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bridge } from '../../../scripts/lib/bridge.js';
import { LIMITS, type Action, type Setup, type View } from '../../src/bindings';

const GAMES_PLAYED = 10;

/** Plays whole games at random against Easy, repeats them up to the limit, and leaves one more begun. */
export async function fillWithGames(folder: string, wish: Partial<Setup>): Promise<void> {
  const bridge = new Bridge({ folder, seed: 1, locale: 'en' });
  const ask = async (command: string, args = {}): Promise<View> =>
    JSON.parse(await bridge.ask(JSON.stringify({ command, args }))).Ok;
  let view = await ask('bootstrap');
  view = await ask('set_options', {
    options: { ...view.options, level: 'easy', rules: { ...view.options.rules, ...wish } },
  });
  const act = async (action: Action) => (view = await ask('act', { revision: view.revision, action }));

  let draw = 1;
  await act({ kind: 'start', discard: true });
  for (let game = 0; game < GAMES_PLAYED; game++) {
    await act({ kind: 'random' });
    await act({ kind: 'ready' });
    while (view.screen.kind === 'battle') {
      const { phase, targets } = view.screen;
      draw = (draw * 48271) % 2147483647;
      if (phase === 'aim') await act({ kind: 'shoot', cell: targets[draw % targets.length] });
      else view = await ask('advance', { revision: view.revision });
    }
    await act({ kind: 'playAgain' });
  }
  await bridge.close();

  const file = join(folder, 'history.json');
  const history = JSON.parse(readFileSync(file, 'utf8'));
  const { games, totals } = history.data;
  history.data.games = Array.from({ length: LIMITS.gamesKept }, (_, id) => ({
    ...games[id % GAMES_PLAYED],
    id,
  }));
  totals.games = LIMITS.gamesKept;
  writeFileSync(file, JSON.stringify(history));
}
