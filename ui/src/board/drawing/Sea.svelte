<!-- @component A board's water, which deepens in steps under shafts of light. Flat shapes are quicker to draw than a gradient. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range, UNIT } from '../geometry';
  import Islands from './Islands.svelte';

  /** `children` lie on the water, under the coasts. */
  const { size, islands, children }: { size: number; islands?: string[]; children?: Snippet } = $props();
  /** Each ends just under the next, so that little is painted twice. */
  const SHELVES = [
    'M0 130c150-70 260 60 450 20S780 10 1000 70V410H0Z',
    'M0 400c170-130 300 40 490-10S780 190 1000 270V650H0Z',
    'M0 640c200-90 300 60 520-10s280-170 480-130V890H0Z',
    'M0 880c180-130 330 20 540-50s270-130 460-90V1000H0Z',
  ];
  const lines = $derived(
    range(size - 1).map(
      (line) => `M${(line + 1) * UNIT} 0V${size * UNIT}M0 ${(line + 1) * UNIT}H${size * UNIT}`,
    ),
  );
</script>

<g transform="scale({size / 10})">
  <rect fill="var(--sea)" width="1000" height="170" />
  {#each SHELVES as d, at (d)}
    <path {d} fill="var(--sea-{at + 1})" />
  {/each}
  <path fill="#fff" fill-opacity="0.045" d="M640 0H760L330 1000H90ZM820 0h50L600 1000H490Z" />
</g>
<path stroke="var(--grid)" vector-effect="non-scaling-stroke" d={lines.join('')} />
{@render children?.()}
{#if islands}<Islands {islands} {size} />{/if}
