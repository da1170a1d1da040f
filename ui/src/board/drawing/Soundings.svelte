<!-- @component The squares that the sonar has counted, each with its number in the middle. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShownClue } from '../../bindings';
  import { placed } from '../geometry';

  const { clues, isOpen }: { clues: ShownClue[]; isOpen: (cell: string) => boolean } = $props();
  const squares = $derived(
    clues.flatMap(({ area, ...counts }) => (area.kind === 'square' ? { cell: area.at, ...counts } : [])),
  );
  const atArrival = untrack(() => squares.length);
</script>

{#each squares as { cell, all, found }, at (cell)}
  <!-- Squares that overlap share edges, so each is set in a little differently. -->
  {const reach = $derived(145 - 7 * (at % 3))}
  <g transform={placed(cell)} class={{ isComplete: found === all }}>
    <rect x={-reach} y={-reach} width={2 * reach} height={2 * reach} rx="26" />
    {#if at >= atArrival}<circle class="ping" r="150" />{/if}
    <!-- It makes way for a shot's mark. -->
    <g transform={isOpen(cell) ? undefined : 'translate(30 -30) scale(0.8)'}>
      <circle class="disc" r="30" />
      <text y="16">{all}</text>
    </g>
  </g>
{/each}

<style>
  rect {
    fill: none;
    stroke: var(--sonar);
    stroke-width: 7;
  }
  .disc {
    fill: var(--sonar);
    stroke: var(--outline);
    stroke-width: 3;
  }
  text {
    fill: var(--outline);
    font-size: 44px;
    font-weight: 800;
    text-anchor: middle;
  }
  .isComplete rect {
    stroke-width: 3;
    stroke-dasharray: 4 14;
  }
  .isComplete .disc {
    fill: var(--outline);
  }
  .isComplete text {
    fill: #fffcf4;
  }
  .ping {
    visibility: hidden;
    fill: var(--sonar);
    animation: ping 700ms ease-out;
  }
  @media (forced-colors: active) {
    rect {
      stroke: Highlight;
    }
  }
  @keyframes ping {
    from {
      visibility: visible;
      opacity: 0.7;
      scale: 0.1;
    }
    to {
      visibility: visible;
      opacity: 0;
    }
  }
</style>
