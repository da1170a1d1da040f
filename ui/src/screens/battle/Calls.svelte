<!-- @component Own boards: what is to be said aloud, in large, and the buttons for what is heard. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Battle, Mark, Move, Refusal } from '../../bindings';
  import { cellsOf } from '../../board/geometry';
  import { cellName } from '../../board/letters.svelte';
  import { SIDES } from '../../board/sides';
  import Fitted from '../../controls/Fitted.svelte';
  import { takeFocus } from '../../controls/focus';
  import { guard } from '../../controls/guard.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { about } from '../../words/names';
  import CallBanner from './CallBanner.svelte';
  import { callOf } from './callWords';
  import Panel from './Panel.svelte';
  import StatusBanner from './StatusBanner.svelte';
  import { nextText } from './words';

  /** `onover` is called once the last answer has been given. */
  const { battle, message, onover }: { battle: Battle; message?: string; onover: () => void } = $props();
  const { terms, status } = $derived(battle);
  const call = $derived(callOf(battle));
  const called = $derived(status.next.kind === 'answer' ? status.next.cell : undefined);
  const marks = $derived<Mark[]>(['miss', 'hit', 'sunk', ...(terms.setup.mines ? (['mine'] as const) : [])]);
  const choices = $derived.by((): [string, () => unknown][] => {
    if (called) return marks.map((mark) => [t(`calls-marks-${mark}`), () => hear(mark)]);
    if (status.next.kind === 'fleetSunk') return [[t('hunt-seeResult'), onover]];
    if (status.next.kind !== 'whoStarts') return [];
    return SIDES.map((side) => [about(terms, side).name, () => move({ kind: 'starts', side })]);
  });

  const move = (move: Move): unknown => session.act({ move }, askAbout);
  const hear = (mark: Mark, wreck: string | null = null): unknown => move({ kind: 'hear', mark, wreck });

  function askAbout(refusal: Refusal): unknown {
    if (refusal.kind === 'falseAnswer') {
      const takeBack = (): unknown => move({ kind: 'takeBack' });
      return navigation.confirm(t('refusals-falseAnswer'), t('calls-misheard'), t('calls-goBack'), takeBack);
    }
    if (refusal.kind !== 'whichWreck') return false;
    const answers = refusal.detail.map((wreck) => ({
      label: `${cellName(wreck)} · ${t('ship', { length: cellsOf(wreck).length })}`,
      action: () => hear('sunk', wreck),
    }));
    return (navigation.question = { title: t('calls-whichWreck'), body: t('calls-askForCells'), answers });
  }

  /** The Enter that aimed must not answer too. */
  function takeKeys(button: HTMLElement): void {
    untrack(() => guard.close(button));
    takeFocus(button);
  }

  $effect(() => {
    if (called) untrack(() => announcer.say(`${cellName(called)}. ${nextText(battle)}`));
  });
</script>

{#snippet buttons()}
  {#each choices as [text, onclick], at (at)}
    <button class={['button filling', called ? marks[at] : 'main']} {onclick} {@attach at === 0 && takeKeys}>
      <Fitted {text} />
    </button>
  {/each}
{/snippet}

<Panel buttons={choices.length ? buttons : undefined}>
  {#if call}<CallBanner {battle} {call} {message} />{:else}<StatusBanner
      {battle}
      {message}
      isLessonShown={false}
    />{/if}
</Panel>

<style>
  button {
    flex: 1 1 0;
    padding-inline: 2px;
    font-size: 1.0625rem;
  }
  button:not(.main) {
    border-color: transparent;
    color: #fff;
  }
  .miss {
    background: #216ba0;
  }
  .hit {
    background: #c2310f;
  }
  .sunk {
    background: #5e1710;
  }
  .mine {
    background: #3c4650;
  }
</style>
