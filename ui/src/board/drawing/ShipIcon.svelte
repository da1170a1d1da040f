<!-- @component A ship outside a board, or with no `ship` a mine. `--cell` sets its scale. -->
<script lang="ts">
  import type { ShipClass } from '../../bindings';
  import { UNIT } from '../geometry';
  import CellMark from './CellMark.svelte';
  import Hull from './Hull.svelte';
  import { DRAWINGS } from './hulls';

  const { ship }: { ship: ShipClass | null } = $props();
  const length = $derived(ship ? DRAWINGS[ship].length : 1);
</script>

<svg viewBox="-50 -46 {length * UNIT} 92" style:--length={length} aria-hidden="true">
  {#if ship}
    <Hull {ship} />
  {:else}
    <CellMark state="ownMine" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: calc(var(--length) * var(--cell, 1rem));
    max-width: 100%;
  }
</style>
