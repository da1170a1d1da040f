/** The ways into a hunt. */
import type { CalendarDay, HuntRequest, Refusal } from '../bindings';
import { today } from '../i18n/dates';
import { t } from '../i18n/text.svelte';
import { getNavigation, getSession } from './context';

/** Must be made while a component starts. */
export class Hunts {
  readonly #session = getSession();
  readonly #navigation = getNavigation();

  /** Asks first if another hunt would be lost. Any other refusal is for the caller to show. */
  async propose(request: HuntRequest, discard = false): Promise<Refusal | undefined> {
    const { isMade, refusal } = await this.#session.hunt(request, discard);
    if (isMade) this.#navigation.closeAll();
    if (refusal?.kind !== 'gameInProgress') return refusal;
    this.#navigation.question = {
      title: t('hunt-startOver'),
      body: t('hunt-startOverCost'),
      confirm: { label: t('hunt-new'), action: () => this.start(request, true) },
    };
  }

  async start(request: HuntRequest, discard = false): Promise<void> {
    this.#session.refusal = await this.propose(request, discard);
  }

  startSea(day: string): Promise<void> {
    return this.start({ kind: 'sea', day, today: today() });
  }

  /** The chosen player's result of that day if it is kept, or else the hunt. */
  async openDay({ day, result, isKept }: CalendarDay): Promise<void> {
    if (!result || !isKept) return this.startSea(day);
    const game = await this.#session.pastGame(result.game);
    if (game) this.#navigation.open({ kind: 'huntResult', game });
  }

  async openToday(): Promise<void> {
    const last = (await this.#session.calendar(this.#session.view.chosen.first.id, today()))?.days.at(-1);
    if (last) await this.openDay(last);
  }

  async makeChallenge(): Promise<void> {
    if (await this.#session.act({ kind: 'makeChallenge' })) this.#navigation.closeAll();
  }
}
