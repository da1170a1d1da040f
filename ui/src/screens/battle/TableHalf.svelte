<!-- @component One player's half of the table: the waters that they fire at. It is in their colour on their turn, and dim otherwise. -->
<script lang="ts">
  import type { Battle, Side } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import Pane from '../../board/layout/Pane.svelte';
  import type { Rect } from '../../board/layout/rect';
  import { other } from '../../board/sides';
  import type { Volley } from '../../board/waters';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { guard } from '../../controls/guard.svelte';
  import { getSession } from '../../frame/context';
  import { colourOf } from '../../art/badges';
  import { boardLabel, sideName } from '../../words/names';
  import { afloatText } from '../../words/news';
  import { zoomOf } from '../../board/zooms';
  import type { HalfParts } from './layout/table';
  import MainButton from './MainButton.svelte';
  import { tapTarget } from './shooting';
  import TableBanner from './TableBanner.svelte';
  import Waters from './Waters.svelte';

  interface Props {
    at: Rect;
    parts: HalfParts;
    battle: Battle;
    side: Side;
    isTurned: boolean;
    volley: Volley | undefined;
  }

  const { at, parts, battle, side, isTurned, volley }: Props = $props();
  const session = getSession();
  const { terms, viewer, waters } = $derived(battle);
  const [owner, hasTurn] = $derived([other(side), side === viewer]);
  const afloat = $derived(waters[owner].afloat);
  const targets = $derived(new Set(hasTurn && !guard.isClosed ? battle.targets : []));
  const isConfirmed = $derived(Boolean(parts.action));
</script>

<Pane {at} class={['half', { hasTurn, isTurned }]} data-colour={colourOf(terms, side)}>
  <Pane at={parts.banner}><TableBanner {battle} {side} at={parts.banner} /></Pane>
  <Waters
    at={parts.board}
    colour={colourOf(terms, side)}
    size={terms.setup.size}
    label={boardLabel(battle, owner)}
    scene={{ ...waters[owner], fleet: null, aimed: hasTurn ? battle.aimed : [] }}
    {volley}
    isDisabled={(cell) => !targets.has(cell)}
    onact={(cell) => hasTurn && battle.targets.length && tapTarget(session, cell, isConfirmed)}
    zoom={zoomOf(side, owner)}
    canZoom={Boolean(parts.zoom)}
    takesFocus={hasTurn}
  />
  <Pane at={parts.board} class="veil" />
  <Pane
    at={parts.fleet}
    class="ships"
    data-colour={colourOf(terms, owner)}
    role="img"
    aria-label="{sideName(terms, owner)}: {afloatText(afloat)}"
  >
    <FleetList
      fleet={terms.setup.fleet}
      {afloat}
      width={parts.fleet.width - 8}
      height={parts.fleet.height - 4}
      align="middle"
      canStand
    />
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
