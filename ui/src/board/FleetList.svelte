<!-- @component A fleet, as large as fits its box, with the sunk ships struck out. A big fleet has counts. -->
<script lang="ts">
  import type { ListedShip } from '../bindings';
  import { room } from '../controls/room.svelte';
  import Hull from './drawing/Hull.svelte';
  import { fleetRows } from './fleetRows';
  import { UNIT } from './geometry';

  interface Props {
    ships: ListedShip[];
    width: number;
    height: number;
    align?: keyof typeof SHARES_BEFORE;
    canStand?: boolean;
  }

  const LARGEST_CELL = 30;
  const SHARES_BEFORE = { start: 0, middle: 0.5, end: 1 };
  const { ships, width, height, align = 'start', canStand }: Props = $props();
  /** In a narrow column the ships stand on end. */
  const isOnEnd = $derived(canStand && height > 2 * width);
  const [along, across] = $derived(isOnEnd ? [height, width] : [width, height]);
  const rows = $derived(fleetRows(ships, along, across, (LARGEST_CELL * room.unit) / UNIT));
  const [left, top] = $derived([SHARES_BEFORE[align] * (along - rows.width), (across - rows.height) / 2]);
</script>

<svg {width} {height} aria-hidden="true">
  <g
    transform="{isOnEnd
      ? `translate(${width} 0) rotate(90)`
      : ''} translate({left} {top}) scale({rows.scale})"
  >
    {#each rows.entries as { class: ship, length, isSunk, count, x, y }, at (at)}
      <g transform="translate({x + UNIT / 2} {y + UNIT / 2})">
        <g class={{ isSunk }}><Hull {ship} /></g>
        {#if isSunk}<path d="M-36 20L{length * UNIT - 64}-20" />{/if}
        {#if count !== undefined}<text x={length * UNIT - 42} y="28">×{count}</text>{/if}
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
    --side-bright: var(--line);
    --side-deep: var(--line);
    --fittings: var(--paper);
  }
  path {
    stroke: var(--fire);
    stroke-width: 13;
  }
  text {
    fill: var(--ink);
    font-size: 80px;
    font-weight: 700;
  }
</style>
