/** What a hunt is called, and the ways into one. */
import {
  PRESETS,
  type CalendarDay,
  type Hunt,
  type HuntRequest,
  type Refusal,
  type Terms,
} from '../../bindings';
import { dayText, today } from '../../i18n/dates';
import { t } from '../../i18n/text.svelte';
import { getNavigation, getSession } from '../context';
import { boardAndFleet, isSameSetup, rulesName } from './rules';

export function huntName(hunt: Hunt): string {
  if (hunt.kind === 'challenge') return t('challenge');
  return hunt.day === today() ? t('todaysSea') : t('hunt-seaOf', { day: dayText(hunt.day, 'short') });
}

/** Rules with no name go by what matters in a hunt. */
export function huntRules(terms: Terms): string {
  const { setup } = terms;
  if (terms.rulesName ?? terms.preset) return rulesName(terms);
  const preset = PRESETS.find(([, known]) =>
    isSameSetup({ ...known, fleet: [...known.fleet] }, { ...setup, noTouching: false }),
  )?.[0];
  const name = preset ? rulesName({ preset, rulesName: null }) : boardAndFleet(setup);
  return setup.noTouching ? `${name} · ${t('rulesCard-noTouching')}` : name;
}

export function againstPar(shots: number, par: number): string {
  const by = Math.abs(shots - par);
  return by ? t(shots < par ? 'hunt-underPar' : 'hunt-overPar', { by }) : t('hunt-onPar');
}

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
    this.#session.trouble = await this.propose(request, discard);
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
