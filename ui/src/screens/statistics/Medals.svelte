<script lang="ts">
  import type { MedalProgress } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import MedalRow from '../../progress/MedalRow.svelte';

  const { medals }: { medals: MedalProgress[] } = $props();
  const earned = $derived(medals.filter(({ isEarned }) => isEarned).length);
</script>

<section class="stack">
  <h2 class="caption">{t('medals-title', { earned, all: medals.length })}</h2>
  <div class="card">
    {#each medals as standing (standing.medal)}<MedalRow {...standing} />{/each}
  </div>
  <p class="aside">{t('medals-note')}</p>
</section>
