/** Plays by sending commands to the real session. That is the quick way to any scene. */
import { Bridge } from '../../../scripts/lib/bridge.js';
import {
  GUEST,
  VOYAGE,
  type Action,
  type Battle,
  type Change,
  type Replies,
  type Setting,
  type View,
} from '../../src/bindings';
import { other } from '../../src/board/sides';
import { recordIn, type GameRecord } from './files';
import { sink, type Tactic } from './games';

/** A Monday, whose sea is Quick with a par of 19. */
export const TODAY = '2026-12-28';

export class Script {
  view!: View;
  today = TODAY;
  /** Every reply, as it came. */
  readonly replies: string[] = [];

  /** `ask` takes a line of the bridge's and gives the line that answers it. */
  constructor(
    private readonly folder: string,
    private readonly ask: (request: string) => Promise<string>,
  ) {}

  /** With no app at all. `command` runs another bridge than this machine's own. */
  static async with(folder: string, use: (script: Script) => Promise<void>, command?: string[], seed = 1) {
    const bridge = new Bridge({ folder, seed, locale: 'en', command });
    const script = new Script(folder, (request) => bridge.ask(request));
    await script.catchUp();
    await use(script);
    await bridge.close();
  }

  async query<C extends keyof Replies>(command: C, args: object): Promise<Replies[C]> {
    const line = await this.ask(JSON.stringify({ command, args }));
    this.replies.push(line);
    const reply = JSON.parse(line);
    if ('Err' in reply) throw new Error(`${command} ${JSON.stringify(args)}: ${line}`);
    return reply.Ok;
  }

  /** Fetches the view with a change that changes nothing. `open` would cover a game for two. */
  catchUp(): Promise<void> {
    return this.change({ kind: 'tryAgain' });
  }

  async change(change: Change): Promise<void> {
    this.view = await this.query('change', { change });
  }

  async set(...settings: Setting[]): Promise<void> {
    for (const setting of settings) await this.change({ kind: 'set', setting });
  }

  async act(...actions: Action[]): Promise<void> {
    for (const action of actions)
      this.view = await this.query('act', { revision: this.view.revision, today: this.today, action });
  }

  /** Does what "Enter a code" does. */
  enter(text: string): Promise<void> {
    return this.act({ go: { kind: 'message', text, despiteFlaw: false } });
  }

  async toMenu(): Promise<void> {
    if (this.view.screen.kind !== 'menu') await this.act({ go: { kind: 'menu' } });
  }

  /** Starts a new game, and has `tactic` fire so many volleys in it. */
  async play(tactic: Tactic, volleys?: number): Promise<void> {
    await this.toMenu();
    await this.act({ go: { kind: 'start', discard: true } });
    await this.toNextTurn();
    await this.fire(tactic, volleys);
  }

  /** Without a number of `volleys`, it fires to the end. */
  async fire(tactic: Tactic, volleys = Infinity): Promise<void> {
    for (let fired = 0; fired < volleys; fired++) {
      const battle = await this.toNextTurn();
      if (!battle) return;
      const ships = this.record().fleets[other(battle.viewer)];
      let open = battle.targets;
      for (let shot = 0; shot < battle.volleySize; shot++) {
        const cell = tactic(open, ships, battle.viewer);
        open = open.filter((target) => target !== cell);
        await this.act({ move: { kind: 'aim', cell } });
      }
      await this.act({ move: { kind: 'fire' } });
    }
  }

  record(): GameRecord {
    return recordIn(this.folder);
  }

  giveUp(): Promise<void> {
    return this.act({ move: { kind: 'giveUp', side: 'first' } });
  }

  /** Does all that needs no choice, until somebody is to aim. Gives nothing if the game is over. */
  async toNextTurn(): Promise<Battle | undefined> {
    const { screen, revision } = this.view;
    if (screen.kind === 'placing')
      await this.act({ place: { kind: 'random' } }, { place: { kind: 'ready' } });
    else if (screen.kind === 'handover') await this.act({ go: { kind: 'takeDevice' } });
    else if (screen.kind !== 'battle') return undefined;
    else if (screen.phase === 'aim' || screen.phase === 'listen') return screen;
    else if (screen.phase === 'endTurn') await this.act({ move: { kind: 'endTurn' } });
    else this.view = await this.query('advance', { revision });
    return this.toNextTurn();
  }
}

export type Play = (script: Script) => Promise<unknown>;

/** A new game, after so many volleys by `tactic`, or at its end. */
export const played =
  (tactic: Tactic, volleys?: number): Play =>
  (script) =>
    script.play(tactic, volleys);

/** A new game at its first turn. */
export const inBattle: Play = played(([first]) => first, 0);

/** A game that is given up after one shot. */
export const givenUp: Play = async (script) => {
  await script.play(([first]) => first, 1);
  await script.giveUp();
};

/** A battle of the voyage, after all before it are won. */
export const onVoyage =
  (battle: (typeof VOYAGE)[number]): Play =>
  async (script) => {
    for (const earlier of VOYAGE.slice(0, VOYAGE.indexOf(battle))) {
      await script.act({ go: { kind: 'voyage', battle: earlier } });
      await script.fire(sink);
    }
    await script.act({ go: { kind: 'voyage', battle } });
  };

/** The quicker way to a battle, since all are open to the guest. */
export const asGuest =
  (battle: (typeof VOYAGE)[number]): Play =>
  async (script) => {
    await script.change({ kind: 'choose', side: 'first', player: GUEST });
    await script.act({ go: { kind: 'voyage', battle } });
  };
