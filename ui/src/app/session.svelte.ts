/** The one way to Rust. It holds the last view, and nothing else of the game. */
import { commands, type Action, type Options, type Refusal, type Screen, type View } from '../bindings';

type Reply<T> = { status: 'ok'; data: T } | { status: 'error'; error: Refusal };

/** Why the last command failed. `broken` is a fault in the app, and not a rule. */
export type Trouble = Refusal | { kind: 'broken' };

/** Changes whenever a tap made before would mean something else now. */
function sceneOf(screen: Screen): string {
  return [screen.kind, 'viewer' in screen && screen.viewer, 'newsCount' in screen && screen.newsCount].join();
}

class Session {
  #view = $state.raw<View>();
  #queue: Promise<unknown> = Promise.resolve();
  trouble = $state.raw<Trouble>();
  /** True from the moment that the app is hidden until Rust has put up the hand-over. */
  isCovering = $state(false);
  // Derived, so that a new view does not rewrite every text and every cell's name.
  readonly language = $derived.by(() => this.view.language);
  readonly letters = $derived.by(() => this.options.letters);

  get view(): View {
    if (!this.#view) throw new Error('The session is not open.');
    return this.#view;
  }

  get options(): Options {
    return this.view.options;
  }

  open(): Promise<boolean> {
    return this.#show(commands.bootstrap);
  }

  /** Taps are sent in order. One that the screen has overtaken, such as a double tap's second, is dropped. */
  act(action: Action): Promise<boolean> {
    const scene = sceneOf(this.view.screen);
    return this.#show(() =>
      scene === sceneOf(this.view.screen) ? commands.act(this.view.revision, action) : null,
    );
  }

  advance(): Promise<boolean> {
    return this.#show(() => {
      const { screen, revision } = this.view;
      return screen.kind === 'battle' && screen.phase === 'awaitComputer' ? commands.advance(revision) : null;
    });
  }

  setOptions(change: (options: Options) => Partial<Options>): Promise<boolean> {
    return this.#show(() => commands.setOptions({ ...this.options, ...change(this.options) }));
  }

  async cover(): Promise<void> {
    const { screen } = this.view;
    if (screen.kind === 'menu' || screen.kind === 'finished' || screen.terms.mode.kind === 'computer') return;
    this.isCovering = true;
    await this.#show(commands.cover);
    this.isCovering = false;
  }

  /** The answer to a command, or nothing and some trouble to show. */
  async ask<T>(command: Promise<Reply<T>>): Promise<T | undefined> {
    const reply = await command.catch(() => undefined);
    if (reply?.status === 'ok') return reply.data;
    this.trouble = typeof reply?.error === 'object' ? reply.error : { kind: 'broken' };
  }

  #show(send: () => Promise<Reply<View>> | null): Promise<boolean> {
    const shown = this.#queue.then(async () => {
      const command = send();
      const view = command && (await this.ask(command));
      if (view) [this.#view, this.trouble] = [view, undefined];
      return Boolean(view);
    });
    this.#queue = shown;
    return shown;
  }
}

export const session = new Session();
