<!-- @component The medals that a game earned, in one row. They are only called new as it ends. -->
<script lang="ts">
  import { LIMITS, type Medal } from '../bindings';
  import { list, t } from '../i18n/text.svelte';
  import { newMedalText } from '../words/progress';
  import MedalPicture from './MedalPicture.svelte';

  const { medals, isFresh }: { medals: Medal[]; isFresh?: boolean } = $props();
  const names = $derived(list(medals.map((medal) => t(`medals-${medal}-name`))));
  const only = $derived(medals.length === 1 ? medals[0] : undefined);
</script>

{#if medals.length}
  <div class="card">
    <span class="medals">
      {#each medals as medal (medal)}<span><MedalPicture {medal} /></span>{/each}
    </span>
    <p>
      <b>{!isFresh ? names : only ? newMedalText(only) : t('medals-newOnes', { medals: names })}</b>
      {#if only}<span class="aside">{t(`medals-${only}-how`, LIMITS)}</span>{/if}
    </p>
  </div>
{/if}

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 10px;
    padding: 3px 10px;
    font-size: 0.875rem;
    line-height: 1.2;
  }
  .medals {
    display: flex;
    padding-right: calc(10 * var(--unit));
  }
  .medals > * {
    width: calc(40 * var(--unit));
    margin-right: calc(-10 * var(--unit));
  }
  p {
    flex: 1 1 9rem;
  }
</style>
