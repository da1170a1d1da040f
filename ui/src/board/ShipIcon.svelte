<!-- @component A ship or a mine outside a board. `--cell` sets its scale. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import CellMark from './CellMark.svelte';
  import { UNIT } from './geometry';
  import Hull from './Hull.svelte';

  const { length, look, isMine = false }: ComponentProps<typeof Hull> & { isMine?: boolean } = $props();
</script>

<svg viewBox="-50 -42 {length * UNIT} 84" style:--length={length} aria-hidden="true">
  {#if isMine}
    <CellMark state="ownMine" />
  {:else}
    <Hull {length} {look} />
    {#if look === 'wreck'}
      <path d="M-30 0H{length * UNIT - 76}" />
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: calc(var(--length) * var(--cell, 16px));
    max-width: 100%;
  }
  path {
    stroke: var(--ember);
    stroke-width: 10;
    stroke-linecap: round;
  }
</style>
