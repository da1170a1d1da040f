/** Every tap on the waters is answered: it acts at once, or waits with a mark until it can, or is refused in words. */
import { untrack } from 'svelte';
import type { Battle, Refusal, Side } from '../../bindings';
import { announcer } from '../../feedback/announcer.svelte';
import { feel } from '../../feedback/feel';
import { t } from '../../i18n/text.svelte';
import { isFailure } from '../../session/failures.svelte';
import { navigation } from '../../session/navigation.svelte';
import { session } from '../../session/session.svelte';
import { REFUSAL_MILLISECONDS, refusalText } from '../../words/refusals';
import type { Tool } from './aidWords';
import { nextText } from './words';

interface Tap {
  /** Whose waters were tapped. */
  owner: Side;
  cell: string;
  kind: 'aim' | 'shoot' | Tool;
}

/** Must be made while the battle's component starts. */
export class Taps {
  /** Oldest first. They wait for the computer's turn to end, or for the answer to the tap before. */
  waiting = $state.raw<Tap[]>([]);
  refused = $state.raw<{ owner: Side; text: string }>();
  /** While a tool is in hand, a tap on the waters uses it. The sonar is put down after each use. */
  tool = $state<Tool>();
  #sent = $state.raw<Tap>();
  readonly #battle: () => Battle;

  constructor(battle: () => Battle) {
    this.#battle = battle;
    $effect(() => {
      void [battle().phase, navigation.question, this.#sent];
      untrack(() => this.#sendNext());
    });
    $effect(() => {
      if (!this.refused) return;
      const timer = setTimeout(() => (this.refused = undefined), REFUSAL_MILLISECONDS);
      return () => clearTimeout(timer);
    });
  }

  add(tap: Tap): void {
    const { phase, target, targets, boards, viewer, terms } = this.#battle();
    this.refused = undefined;
    // It has ended the computer's pause, and that is all that it can have meant.
    if (phase === 'awaitComputer' && (tap.owner === viewer || !targets.includes(tap.cell))) return;
    if (tap.owner !== target && tap.owner === boards.own) return this.#refuse(tap, t('battle-ownWaters'));
    if (terms.way === 'ownBoards' && (tap.owner !== target || !targets.length))
      return this.#refuse(tap, nextText(this.#battle()));
    const isSame = (other?: Tap): boolean => other?.cell === tap.cell && other.owner === tap.owner;
    if (![this.#sent, ...this.waiting].some(isSame)) this.waiting = [...this.waiting, tap];
    this.#sendNext();
  }

  #sendNext(): void {
    const { phase, status, target } = this.#battle();
    const [tap, ...later] = this.waiting;
    if (!tap || this.#sent || phase === 'awaitComputer' || navigation.question) return;
    this.waiting = status.next.kind === 'fleetSunk' ? [] : later;
    if (status.next.kind === 'fleetSunk') return;
    if (tap.owner === target) return void this.#send(tap);
    // At a table, these are the waters of the player who waits.
    this.#refuse(tap, t('refusals-outOfTurn'));
    this.#sendNext();
  }

  async #send(tap: Tap): Promise<void> {
    const { kind, cell } = (this.#sent = tap);
    const onRefusal = (refusal: Refusal): boolean => {
      if (!isFailure(refusal)) this.#refuse(tap, refusalText(refusal));
      return true;
    };
    const isDone = await session.act({ move: { kind, cell } }, onRefusal);
    if (isDone && (kind === 'aim' || kind === 'mark')) feel('aim');
    if (isDone && kind === 'sonar') this.tool = undefined;
    this.#sent = undefined;
  }

  #refuse({ owner }: Tap, text: string): void {
    this.refused = { owner, text };
    announcer.say(text);
  }
}
