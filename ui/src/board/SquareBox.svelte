<!-- @component Fills its box, and gives the side of the largest square that fits there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet<[number]> } = $props();
  let [width, height] = $state([0, 0]);
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if width}{@render children(Math.min(width, height))}{/if}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    contain: size;
  }
</style>
