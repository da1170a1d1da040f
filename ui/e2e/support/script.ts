/** Plays at random through the bridge. */
import { Bridge } from '../../../scripts/lib/bridge.js';
import type { Action, Change, Options, View } from '../../src/bindings';

export class Script {
  view!: View;
  /** Every reply, as it came. */
  readonly replies: string[] = [];
  #draw = 1;

  private constructor(private readonly bridge: Bridge) {}

  /** `command` runs another bridge than this machine's own. */
  static async with(
    folder: string,
    use: (script: Script) => Promise<void>,
    command?: string[],
  ): Promise<void> {
    const script = new Script(new Bridge({ folder, seed: 1, locale: 'en', command }));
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
    for (let step = 0; step < steps && this.view.screen.kind !== 'finished'; step++) await this.step();
    await this.act({ kind: 'menu' });
  }

  async step(): Promise<void> {
    const { screen, revision } = this.view;
    this.#draw = (this.#draw * 48271) % 2147483647;
    if (screen.kind === 'placing') return this.act({ kind: 'random' }, { kind: 'ready' });
    if (screen.kind !== 'battle') return this.act({ kind: 'takeDevice' });
    if (screen.phase !== 'aim') return this.#ask('advance', { revision });
    const open = screen.targets.filter((cell) => !screen.aimed.includes(cell));
    const cell = open[this.#draw % open.length];
    if (screen.volleySize === 1) return this.act({ kind: 'shoot', cell });
    return this.act(screen.controls.canFire ? { kind: 'fire' } : { kind: 'aim', cell });
  }

  async query<Answer>(command: string, args = {}): Promise<Answer> {
    const line = await this.bridge.ask(JSON.stringify({ command, args }));
    this.replies.push(line);
    const reply = JSON.parse(line);
    if ('Err' in reply) throw new Error(`${command}: ${line}`);
    return reply.Ok;
  }

  async #ask(command: string, args = {}): Promise<void> {
    this.view = await this.query(command, args);
  }
}
