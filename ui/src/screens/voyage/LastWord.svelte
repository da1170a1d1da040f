<!-- @component The animal that was met in a battle, if one was, with what it has to say at the end. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Animal from '../../art/Animal.svelte';
  import { colourOf } from '../../art/badges';
  import type { Finished } from '../../bindings';
  import { levelOf } from '../../words/names';
  import { lastWordOf } from '../../words/remarks';

  const { game }: { game: Finished } = $props();
  const [level, hasWon] = $derived([levelOf(game.terms, 'second'), game.winner === 'second']);
  const line = untrack(() => level && lastWordOf(level, hasWon));
</script>

{#if level}
  <div>
    <Animal {level} colour={colourOf(game.terms, 'second')} mood={hasWon ? 'glad' : 'calm'} />
    <p class="bubble">{line?.()}</p>
  </div>
{/if}

<style>
  div {
    --tail-top: 50%;
    --tail-left: 0;
    display: grid;
    grid-template-columns: calc(76 * var(--unit)) auto;
    place-content: center;
    align-items: center;
    gap: 12px;
  }
</style>
