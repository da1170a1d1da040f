<!-- @component A hunt's shots in a row, low for a miss and high for a hit, with a flag at par. It fills its box. -->
<script lang="ts">
  import type { ShotReport, Terms } from '../bindings';

  const { shots, terms }: { shots: ShotReport[]; terms: Terms } = $props();
  const par = $derived(terms.hunt?.kind === 'sea' ? terms.hunt.par : undefined);
  const HEIGHTS = { miss: 22, mine: 22, hit: 55, sunk: 80 };
  const slots = $derived(Math.ceil(Math.max(1.2 * (par ?? terms.setup.size ** 2 / 2), shots.length + 1)));
  const at = (slot: number): string => `${(100 * slot) / slots}%`;
</script>

<svg aria-hidden="true">
  {#each { length: slots }, slot (slot)}
    {const mark = $derived(shots[slot]?.mark)}
    {const height = $derived(mark ? HEIGHTS[mark] : 7)}
    <rect class={mark} x={at(slot + 0.15)} y="{100 - height}%" width={at(0.7)} height="{height}%" rx="1.5" />
  {/each}
  {#if par}
    <svg x={at(par)} class="par"><line y2="100%" /><path d="M0 0l14 6-14 6z" /></svg>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  rect {
    fill: var(--grid);
  }
  .miss {
    fill: var(--ripple);
  }
  .hit,
  .sunk {
    fill: var(--fire);
  }
  .par {
    fill: var(--sight);
    stroke: var(--sight);
    stroke-width: 1.5;
  }
</style>
