<!-- @component One player's half of the table: the waters that they fire at. It is in their colour on their turn, and dim otherwise. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { Battle, Side } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import Pane from '../../board/layout/Pane.svelte';
  import { other } from '../../board/sides';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { zoomOf } from '../../board/zooms';
  import { sideName } from '../../words/names';
  import { afloatText } from '../../words/news';
  import type { TableLayout } from './layout/plan';
  import MainButton from './MainButton.svelte';
  import TableBanner from './TableBanner.svelte';
  import type { Taps } from './taps.svelte';
  import type { VolleyFeedback } from './volleyFeedback.svelte';
  import Waters from './Waters.svelte';

  interface Props {
    battle: Battle;
    layout: TableLayout;
    feedback: VolleyFeedback;
    taps: Taps;
    side: Side;
    isTurned: boolean;
  }

  const { battle, layout, feedback, taps, side, isTurned }: Props = $props();
  const { terms, viewer, waters } = $derived(battle);
  const parts = $derived(layout.large);
  const owner = $derived(other(side));
  const hasTurn = $derived(side === viewer);
  const ships = $derived(waters[owner].ships);
</script>

<Pane at={layout.halves[side]} class={['half', { hasTurn, isTurned }]} data-colour={colourOf(terms, side)}>
  <Pane at={parts.banner}>
    <TableBanner
      {battle}
      {side}
      at={parts.banner}
      message={taps.refused?.owner === owner ? taps.refused.text : undefined}
    />
  </Pane>
  <Waters
    {battle}
    {owner}
    {feedback}
    {taps}
    at={parts.board}
    colour={colourOf(terms, side)}
    isConfirmed={Boolean(parts.action)}
    zoom={zoomOf(side, owner)}
    canZoom={Boolean(parts.zoom)}
  />
  <Pane at={parts.board} class="veil" />
  <Pane
    at={parts.card}
    class="ships"
    data-colour={colourOf(terms, owner)}
    role="img"
    aria-label="{sideName(terms, owner)}: {afloatText(ships)}"
  >
    <FleetList {ships} width={parts.card.width - 8} height={parts.card.height - 4} align="middle" canStand />
  </Pane>
  {#if hasTurn && parts.zoom}<Pane at={parts.zoom}><ZoomButton zoom={zoomOf(side, owner)} /></Pane>{/if}
  {#if hasTurn && parts.action}<Pane at={parts.action}><MainButton {battle} isConfirmed /></Pane>{/if}
</Pane>

<style>
  :global {
    .half.isTurned {
      rotate: 180deg;
    }
    /* Dark on paper by day and bright by night, so that it shows without colour too. */
    .half.hasTurn {
      background: var(--side);
      color: var(--paper);
    }
    .half .ships {
      display: grid;
      place-content: center;
      border-radius: calc(8 * var(--unit));
      background: var(--card);
    }
    .half .square {
      height: 100%;
    }
    .half .button.main {
      border-color: var(--card);
      background: var(--card);
      color: var(--idle);
    }
    .half .button.main:enabled {
      border-color: #12283c;
      background: var(--gold);
      color: #12283c;
    }
    /* It waits, so that the shot which ended the turn is seen to land. */
    .half .veil {
      z-index: 3;
      background: var(--paper);
      opacity: 0.5;
      transition: opacity 0s 700ms;
      pointer-events: none;
    }
    .half.hasTurn .veil {
      opacity: 0;
      transition: none;
    }
    @media (forced-colors: active) {
      .half.hasTurn {
        outline: 4px solid Highlight;
        outline-offset: -4px;
      }
    }
  }
</style>
