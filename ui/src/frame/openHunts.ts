/** The ways into a hunt. */
import type { CalendarDay, HuntRequest } from '../bindings';
import { today } from '../i18n/dates';
import { t } from '../i18n/text.svelte';
import { getNavigation, getSession, type OnRefusal } from './context';

/** Must be made while a component starts. */
export class Hunts {
  readonly #session = getSession();
  readonly #navigation = getNavigation();

  /** Asks first if another hunt would be lost. */
  async start(request: HuntRequest, onRefusal?: OnRefusal, discard = false): Promise<void> {
    const askOrTell: OnRefusal = (refusal) => {
      if (refusal.kind !== 'gameInProgress') return onRefusal?.(refusal);
      const confirm = { label: t('hunt-new'), action: () => this.start(request, undefined, true) };
      return (this.#navigation.question = {
        title: t('hunt-startOver'),
        body: t('hunt-startOverCost'),
        confirm,
      });
    };
    if (await this.#session.act({ go: { kind: 'hunt', request, discard } }, askOrTell))
      this.#navigation.closeAll();
  }

  startSea(day: string): Promise<void> {
    return this.start({ kind: 'sea', day, today: today() });
  }

  /** The chosen player's result of that day if it is kept, or else the hunt. */
  async openDay({ day, result, isKept }: CalendarDay): Promise<void> {
    if (!result || !isKept) return this.startSea(day);
    const game = await this.#session.ask('past_game', { game: result.game });
    if (game) this.#navigation.open({ kind: 'huntResult', game });
  }

  async openToday(): Promise<void> {
    const player = this.#session.view.chosen.first.id;
    const last = (await this.#session.ask('calendar', { player, today: today() }))?.days.at(-1);
    if (last) await this.openDay(last);
  }

  async makeChallenge(): Promise<void> {
    if (await this.#session.act({ go: { kind: 'makeChallenge' } })) this.#navigation.closeAll();
  }
}
