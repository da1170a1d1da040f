<!-- @component Steps through one side's shots, with the odds as they stood before each. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Finished, Side } from '../../bindings';
  import CellMark from '../../board/drawing/CellMark.svelte';
  import { placed } from '../../board/geometry';
  import { other } from '../../board/sides';
  import SquareBox from '../../board/SquareBox.svelte';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import PageTitle from '../../frame/PageTitle.svelte';
  import { t } from '../../i18n/text.svelte';
  import { ReviewLoader } from '../../progress/reviewLoader.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { levelOf } from '../../words/names';
  import { luckText, skillText } from '../../words/progress';
  import Layout from './Layout.svelte';
  import Strip from './Strip.svelte';
  import Summary from './Summary.svelte';
  import { isWide } from './viewport';
  import WhoseShots from './WhoseShots.svelte';
  import { salvoText, shotName, verdictText } from './words';

  const { game, firstShooter, firstStep }: { game: Finished; firstShooter: Side; firstStep: number } =
    $props();
  const { terms } = $derived(game);
  let shooter = $state(untrack(() => firstShooter));
  let wanted = $state(untrack(() => firstStep));
  const review = new ReviewLoader(() => [game.id, shooter]);
  const { steps, summary } = $derived(review);

  const shots = $derived(game.waters[other(shooter)].shots);
  const at = $derived(Math.max(0, Math.min(wanted, steps.length - 1)));
  const step = $derived(steps[at]);
  const isAdmiral = $derived(levelOf(terms, shooter) === 'admiral' && !terms.voyage);
  const isComputer = $derived(!terms.people[shooter]);
  const summaryTitle = $derived(isComputer ? t('review-didItCheat') : t('review-summary'));

  const inShort = $derived.by(() => {
    if (!summary) return t('review-working', { done: steps.length, all: shots.length });
    return shots.length ? `${skillText(summary)} · ${luckText(summary)}` : '';
  });

  function goTo(step: number): void {
    wanted = step;
    navigation.question = undefined;
  }
</script>

{#snippet inFull()}
  {#if summary}<Summary {summary} {steps} {isComputer} {isAdmiral} onpick={goTo} />{/if}
{/snippet}

<Layout>
  {#snippet top()}<PageTitle title={t('review-shotByShot')} />{/snippet}
  {#snippet lead()}
    {#if !terms.isHunt}<WhoseShots
        {terms}
        value={shooter}
        onchoose={(side) => ([shooter, wanted] = [side, 0])}
      />{/if}
  {/snippet}
  {#snippet sea()}
    <SquareBox>
      {#snippet children(side: number)}<WatersBoard
          {side}
          size={terms.setup.size}
          islands={terms.setup.islands}
          label={isComputer || (terms.way && shooter === 'second') ? t('yourFleet') : t('opponentsWaters')}
          scene={{ shots: shots.slice(0, step?.answersKnown ?? 0), aimed: step?.salvo?.cells }}
          odds={step && {
            chances: step.chances,
            best: step.salvo?.better ?? (step.grade === 'best' ? [] : [step.best]),
          }}
          isDisabled={() => true}
          pans
        >
          {#if step}<g transform={placed(step.cell)}><CellMark state="chosen" /></g>{/if}
        </WatersBoard>{/snippet}
    </SquareBox>
  {/snippet}
  {#snippet trail()}
    <p class="verdict" role="status">
      {#if step}
        <span>
          <b>{shotName(step, at)}</b>
          {verdictText(step)} <b class="answer">{t(`battle-answers-${shots[at]?.mark ?? 'miss'}`)}</b>
          {#if step.salvo}<span class="aside">{salvoText(step.salvo)}</span>{/if}
        </span>
      {:else if !shots.length}
        {t('review-noShots')}
      {/if}
    </p>
    <Strip
      {steps}
      {shots}
      costliest={summary?.costliest ?? []}
      bind:at={() => at, (step) => (wanted = step)}
    />
    {#if isWide.current}
      <section class="card">
        <h2>{summaryTitle}</h2>
        {#if summary && shots.length}{@render inFull()}{:else}<p class="aside">{inShort}</p>{/if}
      </section>
    {:else}
      <p class="aside">{inShort}</p>
    {/if}
  {/snippet}
  {#snippet bar()}
    <IconButton
      class="button"
      icon="back"
      label={t('review-previous')}
      aria-disabled={at === 0}
      onclick={() => (wanted = Math.max(0, at - 1))}
    />
    {#if !isWide.current}
      <button
        class="button"
        disabled={!summary || !shots.length}
        onclick={() => (navigation.question = { title: summaryTitle, body: inFull })}
      >
        {summaryTitle}
      </button>
    {/if}
    <IconButton
      class="button main"
      icon="next"
      label={t('review-next')}
      aria-disabled={at >= steps.length - 1}
      onclick={() => (wanted = at + 1)}
    />
  {/snippet}
</Layout>

<style>
  p {
    min-height: 1.35em;
    text-align: center;
  }
  .verdict {
    display: grid;
    align-items: center;
    min-height: 2.6em;
    font-size: 0.8125rem;
    line-height: 1.3;
  }
  .answer {
    display: inline-block;
  }
  .answer::first-letter {
    text-transform: uppercase;
  }
  section {
    min-height: min(12.5rem, 100cqh - 22rem);
    margin-top: 12px;
    padding: 12px 16px;
  }
  h2 {
    margin-bottom: 6px;
    font: 700 1.1rem var(--display);
  }
  @media (min-width: 700px) and (min-height: 600px) {
    .verdict {
      margin-bottom: 8px;
      font-size: 0.9375rem;
    }
  }
</style>
