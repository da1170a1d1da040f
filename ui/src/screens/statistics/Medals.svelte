<!-- @component Every medal on a shelf, and under it how the picked one is earned. -->
<script lang="ts">
  import { LIMITS, type Medal, type MedalProgress } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import MedalPicture from '../../progress/MedalPicture.svelte';

  const { medals }: { medals: MedalProgress[] } = $props();
  const earned = $derived(medals.filter(({ isEarned }) => isEarned).length);
  let wanted = $state<Medal>();
  /** At first it is the next one to aim for. */
  const picked = $derived(
    medals.find(({ medal, isEarned }) => (wanted ? medal === wanted : !isEarned)) ?? medals[0],
  );
</script>

<section>
  <div class="shelf stack at-sea">
    <h2>{t('medals-title', { earned, all: medals.length })}</h2>
    <div class="medals">
      {#each medals as { medal, isEarned } (medal)}
        <button aria-pressed={medal === picked?.medal} onclick={() => (wanted = medal)}>
          <MedalPicture {medal} {isEarned} />
          <span class="unseen">
            {t(`medals-${medal}-name`)}. {t(isEarned ? 'medals-isEarned' : 'medals-notYet')}
          </span>
        </button>
      {/each}
    </div>
    {#if picked}
      {const { medal, progress } = $derived(picked)}
      <p class="card" role="status">
        <b>{t(`medals-${medal}-name`)}</b>
        <span class="aside">
          {t(`medals-${medal}-how`, LIMITS)}
          {progress?.[0] ? t('medals-progress', { done: progress[0], all: progress[1] }) : ''}
        </span>
      </p>
    {/if}
  </div>
  <p class="aside">{t('medals-note')}</p>
</section>

<style>
  .shelf {
    margin-bottom: 6px;
    padding: calc(10 * var(--unit));
    border-radius: calc(18 * var(--unit));
    text-align: center;
  }
  h2 {
    font: 700 1.125rem/1.2 var(--display);
  }
  .medals {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  button {
    position: relative;
    width: 20%;
    padding: 1.5% 2%;
    border: 2px solid transparent;
  }
  [aria-pressed='true'] {
    border-color: var(--sight);
  }
  .card {
    align-content: center;
    min-height: 4.4rem;
    padding: 4px 10px;
  }
</style>
