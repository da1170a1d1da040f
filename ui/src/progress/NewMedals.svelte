<script lang="ts">
  import type { Medal } from '../bindings';
  import MedalRow from './MedalRow.svelte';

  const { medals }: { medals: Medal[] } = $props();
</script>

{#if medals.length}
  <div class="card">
    {#each medals as medal (medal)}<MedalRow {medal} isNew />{/each}
  </div>
{/if}
