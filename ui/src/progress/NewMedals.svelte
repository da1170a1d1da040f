<!-- @component The medals that a game earned. They are only called new as it ends. -->
<script lang="ts">
  import type { Medal } from '../bindings';
  import MedalRow from './MedalRow.svelte';

  const { medals, isFresh }: { medals: Medal[]; isFresh?: boolean } = $props();
</script>

{#if medals.length}
  <div class="card">
    {#each medals as medal (medal)}<MedalRow {medal} isNew={isFresh} />{/each}
  </div>
{/if}
