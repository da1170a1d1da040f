<!-- @component One side's board as a game left it, with its fleet shown. It is as large as its place. -->
<script lang="ts">
  import { colourOf } from '../art/badges';
  import type { Finished, Side } from '../bindings';
  import SquareBox from '../board/SquareBox.svelte';
  import WatersBoard from '../board/WatersBoard.svelte';
  import { boardLabel } from '../words/names';

  const ROOM_FOR_RULERS = 260;

  /** `ontap` is told whether the board is a small one. */
  const { game, owner, ontap }: { game: Finished; owner: Side; ontap?: (isSmall: boolean) => unknown } =
    $props();
</script>

<div data-colour={colourOf(game.terms, owner)}>
  <SquareBox>
    {#snippet children(side: number)}
      <WatersBoard
        size={game.terms.setup.size}
        islands={game.terms.setup.islands}
        {side}
        hasRulers={side >= ROOM_FOR_RULERS}
        label={boardLabel(game, owner)}
        scene={{ ...game.waters[owner], ruledOut: [], latest: [], fleet: game.fleets[owner] }}
        isDisabled={owner === game.boards.own ? undefined : () => true}
        onact={ontap && (() => ontap(side < ROOM_FOR_RULERS))}
        pans
      />
    {/snippet}
  </SquareBox>
</div>

<style>
  div {
    aspect-ratio: 1;
  }
  :global(.at-sea) div :global(.chart) {
    box-shadow: 0 0 0 2px #fffcf4;
  }
</style>
