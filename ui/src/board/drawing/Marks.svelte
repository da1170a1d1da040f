<!-- @component Ships, wrecks and shots, as they stay. Those of the `volley` appear as it lands. -->
<script lang="ts">
  import { cellsOf, placed, UNIT } from '../geometry';
  import { landingTime, wrecksOf, type CellState, type Scene, type Volley } from '../waters';
  import CellMark from './CellMark.svelte';
  import Hull from './Hull.svelte';
  import Wreck from './Wreck.svelte';

  const { scene, stateOf, volley }: { scene: Scene; stateOf: (cell: string) => CellState; volley?: Volley } =
    $props();
  const wrecks = $derived(wrecksOf(scene));
  const afloat = $derived(
    scene.fleet?.ships.filter(({ place }) => wrecks.every((wreck) => wreck.place !== place)) ?? [],
  );
  const marked = $derived([
    ...new Set([
      ...(scene.sureWater ?? []),
      ...(scene.fleet?.mines ?? []),
      ...scene.shots.map(({ cell }) => cell),
      ...(scene.aimed ?? []),
    ]),
  ]);

  /** When each cell and wreck of the volley appears, as a CSS time. */
  const times = $derived(
    Object.fromEntries(
      volley?.shots.flatMap(({ cell, wreck }, at) =>
        [cell, ...(wreck ? [`wreck ${wreck}`, ...cellsOf(wreck)] : [])].map((part) => [
          part,
          `${landingTime(volley, at)}ms`,
        ]),
      ) ?? [],
    ),
  );
</script>

{#each scene.marked ?? [] as cell (cell)}
  <g transform={placed(cell)}><CellMark state="marked" /></g>
{/each}
{#each scene.ruledOut?.filter((cell) => !scene.marked?.includes(cell)) ?? [] as cell (cell)}
  <g transform={placed(cell)}><CellMark state="ruledOut" /></g>
{/each}
{#each afloat as ship (ship.place)}
  <g transform={placed(ship.place)}><Hull ship={ship.class} /></g>
{/each}
{#each wrecks as { place, class: ship } (place)}
  {const time = $derived(times[`wreck ${place}`])}
  <g
    transform={placed(place)}
    style:--at={time}
    style:--middle="{((cellsOf(place).length - 1) * UNIT) / 2}px"
  >
    <Wreck {ship} />
    {#if time}<g class="foundering"><Hull {ship} /></g>{/if}
  </g>
{/each}
{#each marked as cell (cell)}
  {const state = $derived(stateOf(cell))}
  {const time = $derived(times[cell])}
  <g transform={placed(cell)}>
    <g class={time && state} style:--at={time}><CellMark {state} /></g>
  </g>
{/each}
{#each scene.latest ?? [] as cell (cell)}
  <g transform={placed(cell)}><CellMark state="latest" /></g>
{/each}

<style>
  /* The ship is seen whole for a moment, and then goes down to leave its wreck. */
  .foundering {
    visibility: hidden;
    transform-origin: var(--middle) 0;
    animation: founder 1000ms var(--at) ease-in backwards;
  }
  .miss,
  .mine {
    animation: land 300ms var(--at) ease-out backwards;
  }
  .hit {
    transform-origin: 0 30px;
    animation: flare 640ms var(--at) ease-out backwards;
  }
  .sunk {
    animation: surface 1100ms var(--at) backwards;
  }
  @keyframes land {
    from {
      visibility: hidden;
      transform: scale(0.5);
    }
    45% {
      transform: scale(1.25);
    }
  }
  @keyframes flare {
    from {
      visibility: hidden;
      transform: scale(0.6);
    }
    25% {
      transform: scale(1.35, 1.5);
    }
    50% {
      transform: scale(0.95, 1.05) skewX(7deg);
    }
    75% {
      transform: scale(1.04, 1.12) skewX(-5deg);
    }
  }
  @keyframes surface {
    from,
    75% {
      opacity: 0;
    }
  }
  @keyframes founder {
    from {
      visibility: visible;
      transform: scale(1.04, 1.15);
    }
    45% {
      opacity: 1;
      transform: rotate(-2deg) scale(1.02, 1.08);
    }
    to {
      visibility: visible;
      opacity: 0;
      transform: rotate(3deg) scale(0.96, 0.85);
    }
  }
</style>
