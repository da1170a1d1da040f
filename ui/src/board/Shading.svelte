<!-- @component Shades cells by their chance, against the highest, and frames the best. -->
<script lang="ts">
  import { placed, UNIT } from './geometry';

  interface Props {
    size: number;
    /** Row by row, in thousandths. */
    chances: number[];
    /** Cells to leave clear, by their place in `chances`. */
    skipped?: Set<number>;
    best?: string[];
  }

  const { size, chances, skipped, best = [] }: Props = $props();
  const shown = $derived(chances.map((chance, at) => (skipped?.has(at) ? 0 : chance)));
  const highest = $derived(Math.max(1, ...shown));
</script>

{#each shown as chance, at (at)}
  {#if chance > 0}
    <rect
      class="shade"
      x={(at % size) * UNIT + 3}
      y={Math.floor(at / size) * UNIT + 3}
      width="94"
      height="94"
      rx="10"
      fill-opacity={0.05 + 0.85 * (chance / highest) ** 2}
    />
  {/if}
{/each}
{#each best as cell (cell)}
  <path class="best" transform={placed(cell)} d="M0-30 9-10 30-8 14 7 19 28 0 17-19 28-14 7-30-8-9-10Z" />
{/each}

<style>
  .shade {
    fill: var(--heat);
  }
  .best {
    fill: #fffcf4;
    stroke: #12283c;
    stroke-width: 6;
    stroke-linejoin: round;
  }
</style>
