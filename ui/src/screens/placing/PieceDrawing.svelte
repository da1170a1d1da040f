<!-- @component A ship or a mine on the board while the fleet is placed. -->
<script lang="ts">
  import type { Piece } from '../../bindings';
  import CellMark from '../../board/drawing/CellMark.svelte';
  import Hull from '../../board/drawing/Hull.svelte';

  const { piece, look }: { piece: Piece; look: 'afloat' | 'lifted' | 'ghost' | 'refused' } = $props();
</script>

<g class={look}>
  {#if piece.class}
    <Hull ship={piece.class} {look} />
  {:else}
    <circle r="42" />
    <CellMark state="ownMine" />
  {/if}
</g>

<style>
  .afloat {
    animation: settle 180ms ease-out;
  }
  .lifted {
    transform: scaleY(1.1);
  }
  circle {
    fill: none;
    stroke-width: 8;
  }
  .lifted circle,
  .ghost circle {
    stroke: var(--sight);
  }
  .refused circle {
    stroke: var(--fire);
    stroke-dasharray: 14 12;
    stroke-linecap: butt;
  }
  @keyframes settle {
    from {
      transform: scaleY(1.3);
    }
  }
</style>
