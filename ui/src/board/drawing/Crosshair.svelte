<!-- @component Lights the row and the column that are pointed at, and names the cell clear of the finger. -->
<script lang="ts">
  import { placed, spotOf, UNIT } from '../geometry';
  import type { Pointer } from '../input/aiming';
  import { cellName } from '../letters.svelte';

  const { size, pointer }: { size: number; pointer: Pointer } = $props();
  const { row, column } = $derived(spotOf(pointer.cell));
  const scale = $derived(size / 10);
  const tag = $derived.by(() => {
    const [x, y, lift] = [(column + 0.5) * UNIT, (row + 0.5) * UNIT, 190 * scale];
    const within = (at: number, margin: number): number =>
      Math.max(margin * scale, Math.min(size * UNIT - margin * scale, at));
    // In the top rows there is no room above, so it steps aside.
    const aside = y < lift ? (column < size / 2 ? lift : -lift) : 0;
    return `translate(${within(x + aside, 80)} ${within(y - lift, 50)}) scale(${scale})`;
  });
</script>

<!-- Two shapes, since one would have the whole board repainted at every move. -->
<rect fill="var(--gold)" fill-opacity="0.18" y={row * UNIT} width={size * UNIT} height={UNIT} />
<rect fill="var(--gold)" fill-opacity="0.18" x={column * UNIT} width={UNIT} height={size * UNIT} />
<rect class="sight" transform={placed(pointer.cell)} x="-45" y="-45" width="90" height="90" rx="16" />
{#if pointer.isHeld}
  <g class="tag" transform={tag}>
    <rect x="-74" y="-44" width="148" height="88" rx="44" />
    <text y="19">{cellName(pointer.cell)}</text>
  </g>
{/if}

<style>
  .sight {
    fill: none;
    stroke: var(--sight);
    stroke-width: 8;
  }
  .tag rect {
    fill: var(--gold);
  }
  text {
    fill: #12283c;
    font-size: 52px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
