<!-- @component A fleet, as large as fits its box, with the sunk ships struck out. A big fleet has counts. -->
<script lang="ts">
  import { room } from '../controls/room.svelte';
  import { fleetRows } from './fleetRows';
  import { UNIT } from './geometry';
  import Hull from './Hull.svelte';

  interface Props {
    fleet: number[];
    afloat: number[];
    width: number;
    height: number;
    isAtEnd?: boolean;
  }

  const LARGEST_CELL = 30;
  const { fleet, afloat, width, height, isAtEnd }: Props = $props();
  const rows = $derived(fleetRows(fleet, width, height, (LARGEST_CELL * room.unit) / UNIT));
  const countOf = (length: number): number => afloat.filter((other) => other === length).length;
</script>

<svg {width} {height} aria-hidden="true">
  <g
    transform="translate({isAtEnd ? width - rows.width : 0} {(height - rows.height) / 2}) scale({rows.scale})"
  >
    {#each rows.entries as { length, twin, x, y }, at (at)}
      {const isSunk = $derived(countOf(length) <= (twin ?? 0))}
      <g transform="translate({x + UNIT / 2} {y + UNIT / 2})">
        <g class={{ isSunk }}><Hull {length} /></g>
        {#if isSunk}<path d="M-36 20L{length * UNIT - 64}-20" />{/if}
        {#if twin === undefined}<text x={length * UNIT - 42} y="28">×{countOf(length)}</text>{/if}
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    --shadow: transparent;
    display: block;
    flex: none;
  }
  .isSunk {
    --side: var(--line);
    --fittings: var(--paper);
  }
  path {
    stroke: var(--fire);
    stroke-width: 13;
    stroke-linecap: round;
  }
  text {
    fill: var(--ink);
    font-size: 80px;
    font-weight: 700;
  }
</style>
