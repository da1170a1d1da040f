<!-- @component One fleet on its board, as wide as its place. -->
<script lang="ts">
  import type { Badge } from '../../art/badges';
  import SquareBox from '../../board/SquareBox.svelte';
  import type { Scene } from '../../board/waters';
  import WatersBoard from '../../board/WatersBoard.svelte';

  const {
    size,
    label,
    scene,
    colour,
  }: { size: number; label: string; scene: Scene; colour: Badge['colour'] } = $props();
</script>

<div data-colour={colour}>
  <SquareBox>
    {#snippet children(side: number)}
      <WatersBoard {size} {side} {label} {scene} hasRulers isDisabled={() => true} pans />
    {/snippet}
  </SquareBox>
</div>

<style>
  div {
    width: min(100%, max(17rem, 100cqh - 19rem));
    margin-inline: auto;
    aspect-ratio: 1;
  }
</style>
