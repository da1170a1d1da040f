/** Sends what the player does, and holds the view that came back. It keeps nothing else of the game. */
import type { Action, Change, Options, Refusal, Replies, Screen, Task, View } from '../bindings';
import { today } from '../i18n/dates';
import { setDevice, setLanguage } from '../i18n/text.svelte';
import { failures, isFailure } from './failures.svelte';
import { BROKEN, send, type Arguments, type Command, type Reply } from './rust';
import { keepUnchanged } from './unchanged';

/** A start that has not been answered by then has failed, so that the window does not stay blank. */
const OPENING_MILLISECONDS = 15_000;

/** What the player is told has failed. A command that is not here gets the general words. */
const TASKS: Partial<Record<Command, Task>> = {
  statistics: 'statistics',
  past_games: 'statistics',
  calendar: 'calendar',
  lessons: 'lessons',
  past_game: 'review',
  review: 'review',
  export: 'export',
  preview_import: 'import',
  copy_text: 'copy',
  copy_log: 'copyLog',
  share_text: 'share',
};
const CHANGE_TASKS: Partial<Record<Change['kind'], Task>> = { import: 'import', eraseEverything: 'erase' };
/** Reading the database may bring news of damage, which only a view can tell. */
const READ_GAMES: Command[] = ['statistics', 'past_games', 'export', 'preview_import'];

/** Gives something true if it has shown the refusal itself. */
export type OnRefusal = (refusal: Refusal) => unknown;

/** Sends a command, unless there is no longer any point in it. */
type Attempt<T> = () => Promise<Reply<T> | undefined>;

/** Changes whenever a tap made before would mean something else now. */
function sceneOf(screen: Screen): string {
  return [screen.kind, 'viewer' in screen && screen.viewer, 'newsCount' in screen && screen.newsCount].join();
}

/**
 * A command that is refused gives false or nothing, and leaves its cause in `refusal`, which is shown for a moment.
 * One that fails returns once "Try again" has worked, or the player has let it be.
 */
class Session {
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
  open(task: Task = 'open'): Promise<boolean> {
    const tooLate = (): Promise<Reply<View>> =>
      new Promise((end) => setTimeout(end, OPENING_MILLISECONDS, BROKEN));
    return this.#update(task, () => Promise.race([send('open', {}), tooLate()]));
  }

  async cover(): Promise<void> {
    if (!this.view.mustCover) return;
    this.isCovering = true;
    if (await this.open('cover')) this.isCovering = false;
  }

  act(action: Action, onRefusal?: OnRefusal): Promise<boolean> {
    const attempt = this.#inScene((revision) => send('act', { revision, today: today(), action }));
    return this.#update('act', attempt, onRefusal);
  }

  advance(): Promise<boolean> {
    return this.#update('advance', async () => {
      const { screen, revision } = this.view;
      if (screen.kind === 'battle' && screen.phase === 'awaitComputer') return send('advance', { revision });
    });
  }

  change(change: Change, onRefusal?: OnRefusal): Promise<boolean> {
    return this.#update(CHANGE_TASKS[change.kind] ?? 'act', () => send('change', { change }), onRefusal);
  }

  hint(): Promise<Replies['hint'] | undefined> {
    const attempt = this.#inScene((revision) => send('hint', { revision }));
    return this.#persist('hint', () => this.#inTurn(attempt));
  }

  /** It comes after the moves that are on their way, so that none of them overtakes what is done with it. */
  takeShared(): Promise<Replies['take_shared'] | undefined> {
    return this.#persist('act', () => this.#inTurn(() => send('take_shared', {})));
  }

  /** For any command that leaves the screen as it is. */
  async ask<C extends Command>(
    command: C,
    args: Arguments<C>,
    onRefusal?: OnRefusal,
  ): Promise<Replies[C] | undefined> {
    const answer = await this.#persist(TASKS[command] ?? 'act', () => send(command, args), onRefusal);
    if (answer && READ_GAMES.includes(command)) void this.open();
    return answer;
  }

  /** Whatever names a revision or changes it is sent in order, one at a time. */
  #inTurn<T>(attempt: () => Promise<T>): Promise<T> {
    const sent = this.#queue.then(attempt);
    this.#queue = sent.catch(() => undefined);
    return sent;
  }

  /** Sends nothing if the screen has overtaken the tap meanwhile, as it does a double tap's second. */
  #inScene<T>(sendOn: (revision: number) => Promise<Reply<T>>): Attempt<T> {
    const scene = sceneOf(this.view.screen);
    return async () => (scene === sceneOf(this.view.screen) ? sendOn(this.view.revision) : undefined);
  }

  async #persist<T>(task: Task, attempt: Attempt<T>, onRefusal?: OnRefusal): Promise<T | undefined> {
    const { answer, refusal } = (await failures.persist(task, attempt)) ?? {};
    // A reply was lost on its way, and the screen is behind.
    if (refusal?.kind === 'stale') await this.open();
    if (refusal && !onRefusal?.(refusal) && !isFailure(refusal)) this.refusal = refusal;
    return answer;
  }

  async #update(task: Task, attempt: Attempt<View>, onRefusal?: OnRefusal): Promise<boolean> {
    const sendAndShow: Attempt<View> = async () => {
      const reply = await attempt();
      if (reply?.answer) await this.#show(reply.answer);
      return reply;
    };
    return Boolean(await this.#persist(task, () => this.#inTurn(sendAndShow), onRefusal));
  }

  async #show(view: View): Promise<void> {
    await setLanguage(view.language);
    setDevice(view.isOnPhone);
    this.#view = keepUnchanged(this.#view, view);
    this.refusal = undefined;
  }
}

export const session = new Session();
