<!-- @component Skill, luck and the costliest shots of one side. -->
<script lang="ts">
  import type { ReviewSummary, Step } from '../../bindings';
  import { decimal, t } from '../../i18n/text.svelte';
  import { luckText, skillText } from '../../words/progress';
  import { shotName } from './words';

  interface Props {
    summary: ReviewSummary;
    steps: Step[];
    isComputer: boolean;
    /** It has studied the player. */
    isAdmiral: boolean;
    onpick: (step: number) => void;
  }

  const { summary, steps, isComputer, isAdmiral, onpick }: Props = $props();
</script>

<div class="stack">
  {#if isComputer}
    <p>{t('review-noCheating')} {isAdmiral ? t('review-admiralStrays') : ''}</p>
  {/if}
  <p><b>{skillText(summary)}.</b> {t('review-skillMeans')}</p>
  <p>
    <b>{luckText(summary)}.</b>
    {t('review-luckMeans', { hits: summary.hits, expected: decimal(summary.expectedHitsInTenths / 10) })}
  </p>
  {#if !summary.isExact}<p class="aside">{t('review-isEstimate')}</p>{/if}
  {#if summary.costliest.length}
    <h3 class="caption">{t('review-costliest')}</h3>
    <div class="costly">
      {#each summary.costliest as at (at)}
        {#if steps[at]}
          <button class="button" onclick={() => onpick(at)}>{shotName(steps[at], at)}</button>
        {/if}
      {/each}
    </div>
  {:else if !isComputer}
    <p>{t('review-noneCostly')}</p>
  {/if}
</div>

<style>
  .stack {
    font-size: 0.8125rem;
  }
  .costly {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    flex: auto;
    min-height: var(--tap);
    font-size: 0.75rem;
  }
</style>
