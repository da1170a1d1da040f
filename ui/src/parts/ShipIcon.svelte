<!-- @component A ship or a mine outside a board. `--cell` sets its scale. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { UNIT } from '../board/geometry';
  import Hull from '../board/Hull.svelte';
  import Sign from '../board/Sign.svelte';

  const { length, look, isMine = false }: ComponentProps<typeof Hull> & { isMine?: boolean } = $props();
</script>

<svg viewBox="-50 -42 {length * UNIT} 84" style:--length={length} aria-hidden="true">
  {#if isMine}
    <Sign state="ownMine" />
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
