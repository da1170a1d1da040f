/** The rhythm of a turn. Each pause is there to be watched, and any tap ends it. */
import { untrack } from 'svelte';
import type { Battle, Pace } from '../../bindings';
import { navigation } from '../../session/navigation.svelte';
import { session } from '../../session/session.svelte';
import { volleysIn } from '../../words/news';

const THINKING_MILLISECONDS: Record<Pace, number> = { slow: 1500, normal: 800, instant: 0 };
/** A ship takes this much longer to go down. */
const SINKING_MILLISECONDS = 600;
/** How long an answer stays in front before the boards go back, or change places. */
const WATCHING_MILLISECONDS = 1000;
const LAST_SHOT_MILLISECONDS = 1600;
/** Between the shots of a duel that is watched, before its `speed`. */
const REPLAY_MILLISECONDS = 1200;

/** Must be made while the battle's component starts. */
export class Pauses {
  /** The viewer's waters are being fired at, or just have been. */
  isWatching = $state(false);
  /** How a duel is watched. While it is paused, each shot waits for a tap. */
  isPaused = $state(false);
  speed = $state(1);
  /** Ends the pause that the game waits in. */
  #goOn?: () => unknown;

  /** While a tap waits for the player's turn, the computer makes no pause. */
  constructor(battle: () => Battle, isTapWaiting: () => boolean, showResult: () => void) {
    const newsCount = $derived(battle().newsCount);
    // Nothing happens behind a dialog.
    const isWaiting = $derived(Boolean(navigation.question));
    const arrivedAt = untrack(() => newsCount);

    $effect.pre(() => {
      const isFresh = newsCount !== arrivedAt;
      const { viewer, news, recap, phase, status, terms, controls } = untrack(battle);
      const last = volleysIn(isFresh ? news : recap).pop();
      const sinking = last?.gravest === 'sunk' ? SINKING_MILLISECONDS : 0;
      const wasFiredAt = last !== undefined && last.by !== viewer && status.next.kind !== 'answer';
      const timers: ReturnType<typeof setTimeout>[] = [];
      const after = (milliseconds: number, then: () => unknown): unknown =>
        timers.push(setTimeout(then, milliseconds));
      const waitFor = (milliseconds: number, goOn: () => unknown): void => {
        this.#goOn = goOn;
        after(milliseconds, () => this.skip(false));
      };

      [this.isWatching, this.#goOn] = [wasFiredAt, undefined];
      if (isWaiting) return void (this.isWatching = false);
      // The player has yet to call the last answer.
      if (status.next.kind === 'fleetSunk' && status.next.owner === viewer && terms.way === 'ownBoards')
        this.#goOn = showResult;
      else if (status.next.kind === 'fleetSunk') waitFor(LAST_SHOT_MILLISECONDS, showResult);
      else if (controls.isWatched) {
        const next = (): unknown => session.advance();
        // Any faster, a board that came forward would only flicker.
        this.isWatching = wasFiredAt && this.speed === 1;
        after(WATCHING_MILLISECONDS + sinking, () => (this.isWatching = false));
        if (this.isPaused) this.#goOn = next;
        else waitFor((REPLAY_MILLISECONDS + sinking) / this.speed, next);
      } else if (phase === 'awaitComputer') {
        const thinking = THINKING_MILLISECONDS[untrack(() => session.options.pace)];
        const pause = thinking && thinking + sinking;
        waitFor(pause, () => session.advance());
        if (pause) after(pause - 250, () => (this.isWatching = true));
      } else if (wasFiredAt) after(WATCHING_MILLISECONDS + sinking, () => (this.isWatching = false));
      return () => timers.forEach(clearTimeout);
    });

    $effect(() => {
      if (isTapWaiting() && !isWaiting && battle().phase === 'awaitComputer') this.skip(false);
    });
  }

  /** Goes on at once. A player who taps has also seen enough of the last shot. */
  skip(isByPlayer = true): void {
    const goOn = this.#goOn;
    this.#goOn = undefined;
    if (goOn) goOn();
    else if (isByPlayer) this.isWatching = false;
  }
}
