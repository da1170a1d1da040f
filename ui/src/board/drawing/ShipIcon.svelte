<!-- @component A ship or a mine outside a board. `--cell` sets its scale. -->
<script lang="ts">
  import { UNIT } from '../geometry';
  import CellMark from './CellMark.svelte';
  import Hull from './Hull.svelte';

  const { length, isMine = false }: { length: number; isMine?: boolean } = $props();
</script>

<svg viewBox="-50 -46 {length * UNIT} 92" style:--length={length} aria-hidden="true">
  {#if isMine}
    <CellMark state="ownMine" />
  {:else}
    <Hull {length} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: calc(var(--length) * var(--cell, 1rem));
    max-width: 100%;
  }
</style>
