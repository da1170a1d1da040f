<!-- @component Shades cells by their chance, against the highest, and frames the best. -->
<script lang="ts">
  import { placed, UNIT } from '../geometry';

  const SHADES = 40;
  const ROUNDED_CELL = 'h74q10 0 10 10v74q0 10-10 10h-74q-10 0-10-10v-74q0-10 10-10';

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

  /** One path for each shade, since a shape for each cell is slow to draw on a large board. */
  const shades = $derived.by(() => {
    const paths: Record<string, string> = {};
    shown.forEach((chance, at) => {
      if (chance <= 0) return;
      const opacity = Math.round((0.05 + 0.85 * (chance / highest) ** 2) * SHADES) / SHADES;
      const corner = `M${(at % size) * UNIT + 13} ${Math.floor(at / size) * UNIT + 3}`;
      paths[opacity] = (paths[opacity] ?? '') + corner + ROUNDED_CELL;
    });
    return Object.entries(paths);
  });
</script>

{#each shades as [opacity, cells] (opacity)}
  <path fill="var(--heat)" d={cells} fill-opacity={opacity} />
{/each}
{#each best as cell (cell)}
  <path class="best" transform={placed(cell)} d="M0-30 9-10 30-8 14 7 19 28 0 17-19 28-14 7-30-8-9-10Z" />
{/each}

<style>
  .best {
    fill: #fffcf4;
    stroke: #12283c;
    stroke-width: 6;
  }
</style>
