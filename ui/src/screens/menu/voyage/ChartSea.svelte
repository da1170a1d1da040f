<!-- @component The sea under the battles. It deepens from one animal's waters to the next, and has the route on it. -->
<script lang="ts">
  import { wobble } from '../../../board/drawing/coasts';
  import Islands from '../../../board/drawing/Islands.svelte';
  import { room } from '../../../controls/room.svelte';
  import { lineThrough, type Route } from './route';

  /** `sailed` is how many battles the solid part of the route has. */
  const { route, width, sailed }: { route: Route; width: number; sailed: number } = $props();
  const SHAPES = [['B2', 'C2', 'D2'], ['B2', 'C2', 'C3'], ['C2'], ['B3', 'C3', 'C2', 'D2'], ['B2', 'C2']];
  const HEADLANDS = [
    ['A2', 'A3', 'B3', 'C3', 'A4', 'B4'],
    ['A2', 'B2', 'A3', 'B3', 'D3'],
  ];
  const { unit } = $derived(room);
  const moorings = $derived(route.waters.flatMap(({ moorings }) => moorings));
  /** Between two battles of a row, below the route. Some gaps stay open water. */
  const islets = $derived(
    moorings.flatMap(({ x, y, heading }, at) => {
      const isGap = moorings[at + 1]?.heading === heading && at % 4 !== 3;
      return isGap ? { x: x + (heading * route.step) / 2, y: y + 42 * unit, at } : [];
    }),
  );
  const ripples = $derived(
    moorings
      .map(
        ({ x, y }, at) => `M${x + (40 + 12 * wobble(at, 1)) * unit} ${y - (34 + 8 * wobble(at, 2)) * unit}`,
      )
      .map((start) => `${start}q${4 * unit} ${-5 * unit} ${8 * unit} 0t${8 * unit} 0`)
      .join(''),
  );
  const shelf = (top: number): string =>
    `M0 ${top}q${30 * unit} ${-9 * unit} ${60 * unit} 0${`t${60 * unit} 0`.repeat(width / 60)}V${route.height}H0Z`;
</script>

<svg {width} height={route.height} aria-hidden="true">
  {#each route.waters as { level, top }, at (level)}
    <path fill="var(--sea-{Math.min(4, at + 1)})" d={shelf(at ? top : -10 * unit)} />
  {/each}
  <path fill="none" stroke="var(--foam)" stroke-opacity="0.3" stroke-width={1.5 * unit} d={ripples} />
  {#each route.waters.slice(1) as { top, moorings: [first] }, at (top)}
    <!-- The route comes down on one side, and a headland stands out from the other. -->
    {const side = $derived(-(first?.heading ?? 1))}
    <g
      transform="translate({side > 0 ? 0 : width} {top + 8 * unit}) scale({0.2 * unit * side} {0.2 *
        unit}) translate(0 -250)"
    >
      <Islands islands={HEADLANDS[at % HEADLANDS.length] ?? []} size={6} />
    </g>
  {/each}
  {#each islets as { x, y, at } (at)}
    <g transform="translate({x} {y}) scale({0.17 * unit}) translate(-250 -180)">
      <Islands islands={SHAPES[at % SHAPES.length] ?? []} size={6} />
    </g>
  {/each}
  <g fill="none" stroke-width={3.5 * unit}>
    <path
      stroke="var(--foam)"
      stroke-opacity="0.6"
      stroke-dasharray="0 {9 * unit}"
      d={lineThrough(moorings, route.step)}
    />
    <path stroke="var(--gold)" d={lineThrough(moorings.slice(0, sailed), route.step)} />
  </g>
</svg>

<style>
  svg {
    display: block;
  }
</style>
