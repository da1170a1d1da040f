<!-- @component A battle on a device that lies between two players. Each has a half, which never moves. -->
<script lang="ts" module>
  /** How the players sit, once they have said so. It lasts from game to game. */
  let isChosenFaceToFace = $state<boolean>();
</script>

<script lang="ts">
  import type { Battle } from '../../bindings';
  import { cellWidthOf } from '../../board/layout/measures';
  import Pane from '../../board/layout/Pane.svelte';
  import { other, SIDES } from '../../board/sides';
  import { SMALLEST_CELL } from '../../board/zoom.svelte';
  import { guard } from '../../controls/guard.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import { room } from '../../controls/room.svelte';
  import { t } from '../../i18n/text.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { arrangeTable } from './layout/table';
  import GiveUp from './GiveUp.svelte';
  import Keys from './Keys.svelte';
  import { Pauses } from './pauses.svelte';
  import TableHalf from './TableHalf.svelte';
  import { VolleyFeedback } from './volleyFeedback.svelte';

  /** `onover` is called once the game's last shot has been seen. */
  const { battle, onover }: { battle: Battle; onover: () => void } = $props();
  const { terms, controls, status } = $derived(battle);

  const feedback = new VolleyFeedback(() => battle);
  const pauses = new Pauses(
    () => battle,
    () => onover(),
  );

  const isFaceToFace = $derived(isChosenFaceToFace ?? room.height > room.width);
  const roomiest = $derived(
    arrangeTable(room, { isFaceToFace, hasAction: controls.mustAim, hasZoom: false }),
  );
  const areCellsSmall = $derived(cellWidthOf(roomiest.parts.board.width, terms.setup.size) < SMALLEST_CELL);
  const { bar, halves, parts } = $derived(
    areCellsSmall ? arrangeTable(room, { isFaceToFace, hasAction: true, hasZoom: true }) : roomiest,
  );

  guard.closeOnChange(() => isFaceToFace);
</script>

<div class="battle">
  <Pane at={bar} class="between">
    <TopBar {terms}>
      {#snippet more()}{#if status.next.kind !== 'fleetSunk'}<GiveUp />{/if}{/snippet}
      {#snippet tool()}
        <IconButton
          icon={isFaceToFace ? 'swap' : 'turn'}
          label={t(isFaceToFace ? 'table-sideBySide' : 'table-faceToFace')}
          onclick={() => (isChosenFaceToFace = !isFaceToFace)}
        />
      {/snippet}
    </TopBar>
  </Pane>
  <Keys {battle} onskip={() => pauses.skip()} />
  {#each SIDES as side (side)}
    <TableHalf
      at={halves[side]}
      {parts}
      {battle}
      {side}
      isTurned={isFaceToFace && side === 'second'}
      volley={feedback.volleyAt(other(side))}
    />
  {/each}
</div>

<style>
  .battle {
    height: 100%;
    overflow: clip;
  }
  .battle > :global(.between) {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
