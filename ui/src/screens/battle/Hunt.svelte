<!-- @component A battle in which nobody fires back: one board, and the count of the shots. -->
<script lang="ts">
  import type { Battle } from '../../bindings';
  import { cellWidthOf } from '../../board/layout/measures';
  import Pane from '../../board/layout/Pane.svelte';
  import { other } from '../../board/sides';
  import { SMALLEST_CELL, Zoom } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { guard } from '../../controls/guard.svelte';
  import { room } from '../../controls/room.svelte';
  import { getSession } from '../../frame/context';
  import { colourOf } from '../../art/badges';
  import { boardLabel } from '../../words/names';
  import TopBar from '../../frame/TopBar.svelte';
  import { arrangeHunt } from './layout/oneBoard';
  import FleetCard from './FleetCard.svelte';
  import GiveUp from './GiveUp.svelte';
  import Keys from './Keys.svelte';
  import MainButton from './MainButton.svelte';
  import { Pauses } from './pauses.svelte';
  import { tapTarget } from './shooting';
  import StatusBanner from './StatusBanner.svelte';
  import Tally from './Tally.svelte';
  import { VolleyFeedback } from './volleyFeedback.svelte';
  import Waters from './Waters.svelte';

  /** `onover` is called once the last shot has been seen. */
  const { battle, onover }: { battle: Battle; onover: () => void } = $props();
  const session = getSession();
  const { terms, controls, aimed } = $derived(battle);
  const owner = $derived(other(battle.viewer));
  const waters = $derived(battle.waters[owner]);
  const size = $derived(terms.setup.size);
  const zoom = new Zoom();
  const feedback = new VolleyFeedback(() => battle);
  const pauses = new Pauses(
    () => battle,
    () => onover(),
  );

  const mustAim = $derived(controls.mustAim);
  const roomiest = $derived(arrangeHunt(room, { hasAction: mustAim, hasZoom: false }));
  const areCellsSmall = $derived(cellWidthOf(roomiest.board.width, size) < SMALLEST_CELL);
  const places = $derived(areCellsSmall ? arrangeHunt(room, { hasAction: true, hasZoom: true }) : roomiest);
  const isConfirmed = $derived(mustAim || areCellsSmall);
  const targets = $derived(new Set(guard.isClosed ? [] : battle.targets));
</script>

<div class="battle">
  <Pane at={places.top}>
    <TopBar {terms}>
      {#snippet more()}{#if battle.targets.length}<GiveUp />{/if}{/snippet}
    </TopBar>
  </Pane>
  <Keys {battle} onskip={() => pauses.skip()} />
  {#if places.tally}<Pane at={places.tally}><Tally {battle} /></Pane>{/if}
  <Pane at={places.status}><StatusBanner {battle} /></Pane>
  <FleetCard at={places.card} {terms} side={owner} afloat={waters.afloat} mood="calm" hasTurn={false} />
  <Waters
    at={places.board}
    colour={colourOf(terms, owner)}
    {size}
    label={boardLabel(battle, owner)}
    hasRulers
    scene={{ ...waters, aimed }}
    volley={feedback.volleyAt(owner)}
    isDisabled={(cell) => !targets.has(cell)}
    onact={(cell) => battle.targets.length && tapTarget(session, cell, isConfirmed)}
    {zoom}
    canZoom={areCellsSmall}
    takesFocus
  />
  {#if places.action}<Pane at={places.action}><MainButton {battle} {isConfirmed} /></Pane>{/if}
  {#if places.zoom}<Pane at={places.zoom} class="tools"><ZoomButton {zoom} /></Pane>{/if}
</div>

<style>
  .battle {
    height: 100%;
    overflow: clip;
  }
  .battle > :global(.tools) {
    display: flex;
  }
</style>
