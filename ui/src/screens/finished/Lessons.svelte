<!-- @component What Admiral has learned of a player: a habit or two, and where it expects their ships. -->
<script lang="ts">
  import { levelBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Lessons } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { habitText } from '../../words/progress';
  import HeatMap from '../../progress/HeatMap.svelte';

  const { lessons }: { lessons: Lessons } = $props();
  const { habits, expected, size, islands, games } = $derived(lessons);
</script>

<div class="card lessons">
  <Emblem badge={levelBadge('admiral')} />
  <div class="stack">
    {#each habits as habit (habit.kind)}
      <p>
        <b>{habitText(habit)}</b>
        <span class="aside">{t('lessons-byChance', { times: habit.byChance })}</span>
      </p>
    {:else}
      <p>{t('lessons-onlyWhenSure')}</p>
    {/each}
  </div>
</div>
{#if expected}
  <div class="map">
    <HeatMap title={t('lessons-expected')} {size} {islands} shares={expected} summary="lessons-likeliest" />
  </div>
{/if}
<p class="aside">{t('statistics-mapsNote', { games, size })}</p>

<style>
  .lessons {
    --emblem: calc(44 * var(--unit));
    display: flex;
    align-items: start;
    gap: 12px;
    padding: 12px;
  }
  b {
    display: block;
    line-height: 1.3;
    text-wrap: pretty;
  }
  .map {
    padding-top: 8px;
  }
  .map :global(svg) {
    justify-self: center;
    width: min(100%, 20rem, max(12rem, 50cqh));
  }
</style>
