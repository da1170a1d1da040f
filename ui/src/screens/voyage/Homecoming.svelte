<!-- @component The player's boat comes home, between all the animals that it has met. -->
<script lang="ts">
  import Animal from '../../art/Animal.svelte';
  import { colourOf, levelBadge } from '../../art/badges';
  import Boat from '../../art/Boat.svelte';
  import { LEVEL_MEANS, type Terms } from '../../bindings';

  const { terms }: { terms: Terms } = $props();
</script>

<div class="homecoming">
  {#each LEVEL_MEANS as [level], at (level)}
    {#if at === LEVEL_MEANS.length / 2}
      <svg viewBox="-40 0 80 100" data-colour={colourOf(terms, 'first')} aria-hidden="true"><Boat /></svg>
    {/if}
    <div style:--at={at}><Animal {level} colour={levelBadge(level).colour} mood="glad" /></div>
  {/each}
</div>

<style>
  .homecoming {
    display: grid;
    grid-template-columns: 1fr 1fr 1.3fr 1fr 1fr;
    align-items: end;
    gap: 4px;
    max-width: min(36rem, 100cqh);
    margin-inline: auto;
  }
  /* WebKit would make it as wide as the whole grid. */
  svg {
    width: 100%;
  }
  .homecoming > div {
    animation: cheer 600ms calc(var(--at) * 150ms) 4 ease-in-out;
  }
  @keyframes cheer {
    50% {
      translate: 0 -12%;
    }
  }
</style>
