<!-- @component Ships, wrecks and shots. The shots from number `freshFrom` on arrive with a splash or a blast. -->
<script lang="ts">
  import CellMark from './CellMark.svelte';
  import { cellsOf, placed } from './geometry';
  import Hull from './Hull.svelte';
  import { statesOf, wrecksOf, type Scene } from './waters';

  const { scene, freshFrom = Infinity }: { scene: Scene; freshFrom?: number } = $props();
  const stateOf = $derived(statesOf(scene));
  const afloat = $derived(scene.fleet?.ships.filter((ship) => !wrecksOf(scene).includes(ship)) ?? []);
  const unshot = $derived([
    ...new Set([...(scene.sureWater ?? []), ...(scene.fleet?.mines ?? []), ...(scene.aimed ?? [])]),
  ]);
</script>

{#each afloat as ship (ship)}
  <g transform={placed(ship)}><Hull length={cellsOf(ship).length} /></g>
{/each}
{#each scene.shots as { wreck }, at (at)}
  {#if wreck}
    <g transform={placed(wreck)}>
      <g class={{ sinking: at >= freshFrom }}><Hull length={cellsOf(wreck).length} look="wreck" /></g>
    </g>
  {/if}
{/each}
{#each unshot.filter((cell) => stateOf(cell) !== 'mine') as cell (cell)}
  <g transform={placed(cell)}><CellMark state={stateOf(cell)} /></g>
{/each}
{#each scene.shots as { cell, mark }, at (cell)}
  <g transform={placed(cell)}>
    <g class={{ landing: at >= freshFrom }}><CellMark state={stateOf(cell)} /></g>
    {#if at >= freshFrom && scene.latest?.includes(cell)}
      <circle class="wave {mark}" r="50" />
    {/if}
  </g>
{/each}
{#each scene.latest ?? [] as cell (cell)}
  <g transform={placed(cell)}><CellMark state="latest" /></g>
{/each}

<style>
  .landing {
    animation: land 320ms ease-out;
  }
  .sinking {
    animation: sink 900ms ease-out;
  }
  .wave {
    --reach: 2;
    fill: var(--flash);
    stroke: var(--fire);
    stroke-width: 12;
    opacity: 0;
    animation: spread 520ms ease-out;
  }
  .wave.miss {
    --reach: 1.5;
    fill: none;
    stroke: var(--ripple);
    stroke-width: 8;
  }
  .wave.sunk,
  .wave.mine {
    --reach: 3.6;
    animation-duration: 760ms;
  }
  @keyframes land {
    from {
      transform: scale(0.5);
    }
    45% {
      transform: scale(1.35);
    }
  }
  @keyframes spread {
    from {
      opacity: 0.9;
      transform: scale(0.2);
    }
    to {
      transform: scale(var(--reach));
    }
  }
  @keyframes sink {
    from {
      opacity: 0.3;
      transform: scaleY(1.4);
    }
    25% {
      opacity: 1;
      transform: rotate(-2deg) scaleY(1.25);
    }
    60% {
      transform: rotate(1.2deg) scaleY(0.8);
    }
  }
</style>
