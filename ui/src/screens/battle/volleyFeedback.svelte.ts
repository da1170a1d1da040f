/** Lets each new volley be seen, heard, felt and read out. */
import { untrack } from 'svelte';
import type { Battle, News, Side } from '../../bindings';
import { other } from '../../board/sides';
import type { Volley } from '../../board/waters';
import { announcer } from '../../feedback/announcer.svelte';
import { feel } from '../../feedback/feel';
import { isIncoming, volleysIn } from '../../words/news';
import { spoken } from './words';

/** At "Instant" pace volleys come all at once, and their sounds are spaced by this much. */
const BETWEEN_SOUNDS_MILLISECONDS = 280;
const LONGEST_DELAY_MILLISECONDS = 600;
const LAST_SHIP_MILLISECONDS = 1100;

/** Must be made while the battle's component starts. */
export class VolleyFeedback {
  readonly #battle: () => Battle;
  readonly #atArrival: Battle;
  /** A quick player's next shot must not cut short the one that is coming in. */
  readonly #lastVolleys: Partial<Record<Side, Volley>> = {};
  #quietAt = 0;

  constructor(battle: () => Battle) {
    this.#battle = battle;
    this.#atArrival = untrack(battle);
    const newsCount = $derived(battle().newsCount);
    let told = this.#atArrival.newsCount;
    $effect(() => {
      const fresh = newsCount - told;
      told = newsCount;
      untrack(() => this.#tell(fresh > 0 ? battle().news.slice(-fresh) : this.#atArrival.recap));
    });
  }

  /** The last volley at a side's waters, unless the player had seen it before this screen opened. */
  volleyAt(owner: Side): Volley | undefined {
    const [battle, shooter] = [this.#battle(), other(owner)];
    const isFresh = battle.waters[owner].shots.length > this.#atArrival.waters[owner].shots.length;
    const volleys = volleysIn(isFresh ? battle.news : battle.recap).filter(({ by }) => by === shooter);
    const shots = volleys.slice(isFresh ? -1 : 0).flatMap(({ reports }) => reports);
    if (shots.length) this.#lastVolleys[owner] = { shots, isIncoming: isIncoming(battle, shooter) };
    return this.#lastVolleys[owner];
  }

  #tell(news: News[]): void {
    const battle = this.#battle();
    announcer.say(spoken(battle, news));
    // A recap can have several volleys, and the status has them as one.
    const [volley] =
      news === this.#atArrival.recap && volleysIn(news).length ? battle.status.shots : volleysIn(news);
    if (!volley) return;
    const { by, gravest } = volley;
    const delay = Math.max(0, this.#quietAt - performance.now());
    if (delay > LONGEST_DELAY_MILLISECONDS && gravest !== 'sunk') return;
    this.#quietAt = performance.now() + delay + BETWEEN_SOUNDS_MILLISECONDS;

    const isOwnLoss = isIncoming(battle, by);
    feel(isOwnLoss ? `incoming-${gravest}` : gravest, delay);
    if (
      gravest === 'sunk' &&
      battle.status.notes.some((note) => note.kind === 'lastShip' && note.owner !== by)
    )
      feel(isOwnLoss ? 'ownLastShip' : 'theirLastShip', delay + LAST_SHIP_MILLISECONDS);
  }
}
