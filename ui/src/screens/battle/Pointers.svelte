<!-- @component What points on the waters in a battle of the voyage: the guiding hand, and the square that the sonar would count. -->
<script lang="ts">
  import Hand from '../../board/drawing/Hand.svelte';
  import { cellAt, placed, spotOf } from '../../board/geometry';
  import { clamp } from '../../board/layout/measures';

  const { size, hand, sonar }: { size: number; hand?: string; sonar?: string } = $props();

  /** A square by the edge slides in. */
  function middleOf(cell: string): string {
    const { row, column } = spotOf(cell);
    return cellAt(clamp(1, row, size - 2), clamp(1, column, size - 2));
  }
</script>

{#if hand}
  <!-- In the last row it points from above, to stay on the board. -->
  {const turn = $derived(spotOf(hand).row === size - 1 ? 180 : 0)}
  {#key hand}<g transform="{placed(hand)} rotate({turn})"><Hand /></g>{/key}
{/if}
{#if sonar}
  <path
    fill="var(--sonar)"
    fill-opacity="0.3"
    transform={placed(middleOf(sonar))}
    d="M-150-150h300v300h-300z"
  />
{/if}
