/** Well-used devices for the benchmark, from games that the real session has played. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bridge } from '../../../scripts/lib/bridge.js';
import {
  COLOURS,
  EMBLEMS,
  GUEST,
  LIMITS,
  type Action,
  type Change,
  type Options,
  type Setup,
  type View,
} from '../../src/bindings';
import { range } from '../../src/board/geometry';

const GAMES_PLAYED = 10;

/** Plays at random through the bridge. */
class Script {
  view!: View;
  #draw = 1;

  private constructor(private readonly bridge: Bridge) {}

  static async with(folder: string, use: (script: Script) => Promise<void>): Promise<void> {
    const script = new Script(new Bridge({ folder, seed: 1, locale: 'en' }));
    await script.#ask('bootstrap');
    await use(script);
    await script.bridge.close();
  }

  async act(...actions: Action[]): Promise<void> {
    for (const action of actions) await this.#ask('act', { revision: this.view.revision, action });
  }

  change(change: Change): Promise<void> {
    return this.#ask('change', { change });
  }

  setOptions(options: Partial<Options>): Promise<void> {
    return this.#ask('set_options', { options: { ...this.view.options, ...options } });
  }

  /** Starts a game and goes back to the menu at its end, or after so many `steps`. */
  async play(steps = Infinity): Promise<void> {
    await this.act({ kind: 'start', discard: true });
    for (let step = 0; step < steps && this.view.screen.kind !== 'finished'; step++) {
      const { screen, revision } = this.view;
      this.#draw = (this.#draw * 48271) % 2147483647;
      if (screen.kind === 'placing') await this.act({ kind: 'random' }, { kind: 'ready' });
      else if (screen.kind !== 'battle') await this.act({ kind: 'takeDevice' });
      else if (screen.phase !== 'aim') await this.#ask('advance', { revision });
      else await this.act({ kind: 'shoot', cell: screen.targets[this.#draw % screen.targets.length] });
    }
    await this.act({ kind: 'menu' });
  }

  async #ask(command: string, args = {}): Promise<void> {
    const reply = JSON.parse(await this.bridge.ask(JSON.stringify({ command, args })));
    if ('Err' in reply) throw new Error(JSON.stringify(reply));
    this.view = reply.Ok;
  }
}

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
