/** The one way to Rust. It holds the last view, and nothing else of the game. */
import {
  commands,
  type Action,
  type Finished,
  type Hint,
  type Options,
  type Refusal,
  type Review,
  type Screen,
  type Setup,
  type Side,
  type Statistics,
  type View,
} from '../bindings';
import { setLetters } from '../board/letters.svelte';
import { setSenses } from '../feedback/feel';
import { setLanguage } from '../i18n/text.svelte';
import type { Session, Trouble } from '../screens/context';

type Reply<T, Failure = Refusal> = { status: 'ok'; data: T } | { status: 'error'; error: Failure };

/** Changes whenever a tap made before would mean something else now. */
function sceneOf(screen: Screen): string {
  return [screen.kind, 'viewer' in screen && screen.viewer, 'newsCount' in screen && screen.newsCount].join();
}

/** A command's reply, with any failure that is not a refusal as `broken`. */
async function replyTo<T>(command: Promise<Reply<T>>): Promise<Reply<T, Trouble>> {
  const reply = await command.catch(() => undefined);
  if (reply && (reply.status === 'ok' || typeof reply.error === 'object')) return reply;
  return { status: 'error', error: { kind: 'broken' } };
}

class RustSession implements Session {
  #view = $state.raw<View>();
  #queue: Promise<unknown> = Promise.resolve();
  trouble = $state.raw<Trouble>();
  /** True from the moment that the app is hidden until Rust has put up the hand-over. */
  isCovering = $state(false);

  get view(): View {
    if (!this.#view) throw new Error('The session is not open.');
    return this.#view;
  }

  get options(): Options {
    return this.view.options;
  }

  open(): Promise<boolean> {
    return this.#inTurn(() => this.#update(commands.bootstrap()));
  }

  async act(action: Action): Promise<boolean> {
    return (await this.#inScene((revision) => this.#update(commands.act(revision, action)))) ?? false;
  }

  hint(): Promise<Hint | undefined> {
    return this.#inScene((revision) => this.#ask(commands.hint(revision)));
  }

  advance(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { screen, revision } = this.view;
      const isDue = screen.kind === 'battle' && screen.phase === 'awaitComputer';
      return isDue && this.#update(commands.advance(revision));
    });
  }

  setOptions(change: (options: Options) => Partial<Options>): Promise<boolean> {
    return this.#inTurn(() =>
      this.#update(commands.setOptions({ ...this.options, ...change(this.options) })),
    );
  }

  setRules(rules: Setup): Promise<Trouble | undefined> {
    return this.#inTurn(async () => {
      const reply = await replyTo(commands.setOptions({ ...this.options, rules }));
      if (reply.status === 'error') return reply.error;
      await this.#show(reply.data);
    });
  }

  async cover(): Promise<void> {
    if (!this.view.mustCover) return;
    this.isCovering = true;
    await this.#inTurn(() => this.#update(commands.cover()));
    this.isCovering = false;
  }

  async statistics(): Promise<Statistics | undefined> {
    const statistics = await this.#ask(commands.stats());
    // Reading the file may have set it aside, which the player must be told.
    void this.open();
    return statistics;
  }

  pastGame(id: number): Promise<Finished | undefined> {
    return this.#ask(commands.pastGame(id));
  }

  review(id: number, shooter: Side, from: number): Promise<Review | undefined> {
    return this.#ask(commands.review(id, shooter, from));
  }

  /** Whatever names a revision or changes it is sent in order, one at a time. */
  #inTurn<T>(send: () => Promise<T>): Promise<T> {
    const sent = this.#queue.then(send);
    this.#queue = sent.catch(() => undefined);
    return sent;
  }

  /** In turn, unless the screen has overtaken the tap meanwhile, as it does a double tap's second. */
  #inScene<T>(send: (revision: number) => Promise<T>): Promise<T | undefined> {
    const scene = sceneOf(this.view.screen);
    return this.#inTurn(async () =>
      scene === sceneOf(this.view.screen) ? send(this.view.revision) : undefined,
    );
  }

  async #ask<T>(command: Promise<Reply<T>>): Promise<T | undefined> {
    const reply = await replyTo(command);
    if (reply.status === 'ok') return reply.data;
    this.trouble = reply.error;
  }

  async #update(command: Promise<Reply<View>>): Promise<boolean> {
    const view = await this.#ask(command);
    if (view) await this.#show(view);
    return Boolean(view);
  }

  async #show(view: View): Promise<void> {
    await setLanguage(view.language);
    setLetters(view.options.letters);
    setSenses(view.options);
    [this.#view, this.trouble] = [view, undefined];
  }
}

export const session = new RustSession();
