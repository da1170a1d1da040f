<script lang="ts">
  import type { MedalStanding } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import MedalRow from '../shared/MedalRow.svelte';

  const { medals }: { medals: MedalStanding[] } = $props();
  const earned = $derived(medals.filter(({ isEarned }) => isEarned).length);
</script>

<section class="stack">
  <h2 class="caption">{t('medals-title', { earned, all: medals.length })}</h2>
  <div class="card">
    {#each medals as standing (standing.medal)}<MedalRow {...standing} />{/each}
  </div>
  <p class="aside">{t('medals-note')}</p>
</section>
