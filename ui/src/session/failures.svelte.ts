/** Commands that failed through no fault of the player. Each waits here to be tried again. */
import type { Refusal, Task } from '../bindings';
import { send, type Reply } from './rust';

export interface Failure {
  task: Task;
  cause: Refusal;
  /** The game cannot go on without it. */
  isEssential: boolean;
  answer: (tryAgain: boolean) => void;
}

const ESSENTIAL: Task[] = ['open', 'cover', 'advance'];
const RETRIED_UNASKED: Task[] = ['cover', 'advance'];
const FIRST_PAUSE_MILLISECONDS = 2000;
const LONGEST_PAUSE_MILLISECONDS = 60_000;

/** The other refusals are the rules at work, and would only be given again. */
export function isFailure({ kind }: Refusal): boolean {
  return ['broken', 'files', 'pickedFile', 'notSavedWhole', 'badExport'].includes(kind);
}

/** Notes in the error log that a task failed, and where in the script if that is known. */
export function logFailure(task: Task, error?: unknown): void {
  const place = error instanceof Error ? error.stack?.match(/\.js:(\d+):(\d+)/) : null;
  void send('log_failure', { task, place: place ? [Number(place[1]), Number(place[2])] : null });
}

class Failures {
  #waiting = $state.raw<Failure[]>([]);
  #tellOfFirst?: () => void;
  /** Resolves when a command fails for the first time. */
  readonly first = new Promise<void>((resolve) => (this.#tellOfFirst = resolve));

  get latest(): Failure | undefined {
    return this.#waiting.at(-1);
  }

  /** Sends a command until it no longer fails, or the player lets it be. */
  async persist<T>(task: Task, attempt: () => Promise<Reply<T> | undefined>): Promise<Reply<T> | undefined> {
    for (let pause = FIRST_PAUSE_MILLISECONDS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
      const reply = await attempt();
      this.#drop((failure) => failure.task === task);
      if (!reply?.refusal || !isFailure(reply.refusal)) return reply;
      if (reply.refusal.kind === 'broken') logFailure(task);
      const tryAgain = await new Promise<boolean>((answer) => {
        const failure = { task, cause: reply.refusal, isEssential: ESSENTIAL.includes(task), answer };
        this.#waiting = [...this.#waiting, failure];
        this.#tellOfFirst?.();
        if (RETRIED_UNASKED.includes(task)) setTimeout(answer, pause, true);
      });
      if (!tryAgain) return reply;
    }
  }

  tryAgain(task: Task): void {
    this.#waiting.find((failure) => failure.task === task)?.answer(true);
  }

  dismiss(): void {
    this.#drop((failure) => !failure.isEssential);
  }

  #drop(isDropped: (failure: Failure) => boolean): void {
    const dropped = this.#waiting.filter(isDropped);
    if (dropped.length) this.#waiting = this.#waiting.filter((failure) => !dropped.includes(failure));
    dropped.forEach((failure) => failure.answer(false));
  }
}

export const failures = new Failures();
