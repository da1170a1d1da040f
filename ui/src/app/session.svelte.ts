/** The one way to Rust. It holds the last view, and nothing else of the game. */
import {
  commands,
  type Action,
  type Calendar,
  type Change,
  type Finished,
  type Hint,
  type HuntRequest,
  type ImportPreview,
  type Lessons,
  type Level,
  type Options,
  type PlayerId,
  type Refusal,
  type Review,
  type Screen,
  type Side,
  type Statistics,
  type Task,
  type View,
} from '../bindings';
import { setLetters } from '../board/letters.svelte';
import { setSenses } from '../feedback/feel';
import { setLanguage } from '../i18n/text.svelte';
import type { Session, Verdict } from '../frame/context';
import { failures, isFailure, type Reply } from './failures.svelte';

/** A start that has not been answered by then has failed, so that the window does not stay blank. */
const OPENING_MILLISECONDS = 15_000;

/** Changes whenever a tap made before would mean something else now. */
function sceneOf(screen: Screen): string {
  return [screen.kind, 'viewer' in screen && screen.viewer, 'newsCount' in screen && screen.newsCount].join();
}

function inTime<T>(reply: Promise<T>): Promise<T> {
  return Promise.race([reply, new Promise<T>((_, fail) => setTimeout(fail, OPENING_MILLISECONDS))]);
}

class RustSession implements Session {
  #view = $state.raw<View>();
  #queue: Promise<unknown> = Promise.resolve();
  refusal = $state.raw<Refusal>();
  /** True from the moment that the app is hidden until Rust has put up the hand-over. */
  isCovering = $state(false);

  get isOpen(): boolean {
    return Boolean(this.#view);
  }

  get view(): View {
    if (!this.#view) throw new Error('The session is not open.');
    return this.#view;
  }

  get options(): Options {
    return this.view.options;
  }

  /** Fetches the view anew, with any two-player game covered. */
  open(): Promise<boolean> {
    return this.#update('open', () => inTime(commands.bootstrap()));
  }

  act(action: Action): Promise<boolean> {
    const send = this.#inScene((revision) => commands.act(revision, action));
    return this.#update(action.kind === 'import' ? 'import' : 'act', send);
  }

  hint(): Promise<Hint | undefined> {
    const send = this.#inScene(commands.hint);
    return this.#ask('hint', () => this.#inTurn(send));
  }

  advance(): Promise<boolean> {
    return this.#update('advance', async () => {
      const { screen, revision } = this.view;
      return screen.kind === 'battle' && screen.phase === 'awaitComputer'
        ? commands.advance(revision)
        : undefined;
    });
  }

  setOptions(change: (options: Options) => Partial<Options>): Promise<boolean> {
    return this.#update('setOptions', () =>
      commands.setOptions({ ...this.options, ...change(this.options) }),
    );
  }

  change(change: Change): Promise<boolean> {
    return this.#update('setOptions', () => commands.change(change));
  }

  propose(change: Change): Promise<Verdict> {
    return this.#propose('setOptions', () => commands.change(change));
  }

  hunt(request: HuntRequest, discard: boolean): Promise<Verdict> {
    return this.#propose(
      'act',
      this.#inScene((revision) => commands.hunt(revision, request, discard)),
    );
  }

  calendar(player: PlayerId, today: string): Promise<Calendar | undefined> {
    return this.#ask('calendar', () => commands.calendar(player, today));
  }

  levelShots(code: string, level: Level): Promise<number | undefined> {
    return this.#ask('levelShots', () => commands.levelShots(code, level));
  }

  async cover(): Promise<void> {
    if (!this.view.mustCover) return;
    this.isCovering = true;
    if (await this.#update('cover', commands.cover)) this.isCovering = false;
  }

  statistics(player: PlayerId): Promise<Statistics | undefined> {
    return this.#askOfFiles('statistics', () => commands.playerStats(player));
  }

  lessons(player: PlayerId): Promise<Lessons | null | undefined> {
    return this.#ask('lessons', () => commands.lessons(player));
  }

  pastGame(id: number): Promise<Finished | undefined> {
    return this.#ask('review', () => commands.pastGame(id));
  }

  review(id: number, shooter: Side, from: number): Promise<Review | undefined> {
    return this.#ask('review', () => commands.review(id, shooter, from));
  }

  async exportData(title: string): Promise<boolean> {
    return (await this.#askOfFiles('export', () => commands.exportData(title))) ?? false;
  }

  async previewImport(title: string): Promise<ImportPreview | undefined> {
    return (await this.#askOfFiles('import', () => commands.previewImport(title))) ?? undefined;
  }

  thirdPartyNotices(): Promise<string | undefined> {
    return this.#ask('draw', commands.thirdPartyNotices);
  }

  async copy(text: string): Promise<boolean> {
    return (await this.#ask('copy', () => commands.copyText(text))) !== undefined;
  }

  async copyLog(): Promise<boolean> {
    return (await this.#ask('copyLog', commands.copyLog)) !== undefined;
  }

  /** Whatever names a revision or changes it is sent in order, one at a time. */
  #inTurn<T>(send: () => Promise<T>): Promise<T> {
    const sent = this.#queue.then(send);
    this.#queue = sent.catch(() => undefined);
    return sent;
  }

  /** Sends nothing if the screen has overtaken the tap meanwhile, as it does a double tap's second. */
  #inScene<T>(send: (revision: number) => Promise<T>): () => Promise<T | undefined> {
    const scene = sceneOf(this.view.screen);
    return async () => (scene === sceneOf(this.view.screen) ? send(this.view.revision) : undefined);
  }

  async #send<T>(task: Task, send: () => Promise<Reply<T> | undefined>): Promise<Reply<T> | undefined> {
    const reply = await failures.persist(task, send);
    // A reply was lost on its way, and the screen is behind.
    if (reply?.status === 'error' && reply.error.kind === 'stale') await this.open();
    return reply;
  }

  async #ask<T>(task: Task, send: () => Promise<Reply<T> | undefined>): Promise<T | undefined> {
    const reply = await this.#send(task, send);
    if (reply?.status !== 'error') return reply?.data;
    if (!isFailure(reply.error)) this.refusal = reply.error;
  }

  async #propose(task: Task, send: () => Promise<Reply<View> | undefined>): Promise<Verdict> {
    const reply = await this.#send(task, () => this.#showInTurn(send));
    return { isMade: reply?.status === 'ok', refusal: reply?.status === 'error' ? reply.error : undefined };
  }

  /** Reading a file may bring news of it, which only a view can tell. */
  async #askOfFiles<T>(task: Task, send: () => Promise<Reply<T>>): Promise<T | undefined> {
    const answer = await this.#ask(task, send);
    if (answer) void this.open();
    return answer;
  }

  async #update(task: Task, send: () => Promise<Reply<View> | undefined>): Promise<boolean> {
    return Boolean(await this.#ask(task, () => this.#showInTurn(send)));
  }

  #showInTurn(send: () => Promise<Reply<View> | undefined>): Promise<Reply<View> | undefined> {
    return this.#inTurn(async () => {
      const reply = await send();
      if (reply?.status === 'ok') await this.#show(reply.data);
      return reply;
    });
  }

  async #show(view: View): Promise<void> {
    await setLanguage(view.language);
    setLetters(view.options.letters);
    setSenses(view.options);
    [this.#view, this.refusal] = [view, undefined];
  }
}

export const session = new RustSession();
