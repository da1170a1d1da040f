<!-- @component Lights some cells, or shades them. They make one path, which is quicker to draw than a shape for each. -->
<script lang="ts">
  import { spotOf, UNIT } from '../geometry';

  const { cells, look }: { cells: string[]; look: 'lit' | 'shaded' } = $props();
  const inset = $derived(look === 'lit' ? 9 : 0);
  const side = $derived(UNIT - 2 * inset);
  const square = (cell: string): string => {
    const { row, column } = spotOf(cell);
    return `M${column * UNIT + inset} ${row * UNIT + inset}h${side}v${side}h${-side}z`;
  };
</script>

<path class={look} d={cells.map(square).join('')} />

<style>
  .lit {
    fill: var(--lit);
    stroke: var(--heat);
    stroke-width: 4;
  }
  .shaded {
    fill: var(--shade);
  }
</style>
