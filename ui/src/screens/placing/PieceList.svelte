<!-- @component The list of pieces, in as many rows as its box has room for. A big fleet has a count for each kind. -->
<script lang="ts">
  import ShipIcon from '../../board/drawing/ShipIcon.svelte';
  import { range } from '../../board/geometry';
  import { measuresOf } from '../../board/layout/measures';
  import type { Rect } from '../../board/layout/rect';
  import Fitted from '../../controls/Fitted.svelte';
  import { room } from '../../controls/room.svelte';
  import { t } from '../../i18n/text.svelte';
  import type { PieceGroup } from './pieceGroups';
  import { pieceLabel, pieceName } from './words';

  interface Props {
    at: Rect;
    groups: PieceGroup[];
    held?: number;
    /** The piece that a tap on the water puts down, though it is not lifted. */
    upNext: number;
    ontap: (piece: number) => void;
    onpress: (down: PointerEvent, piece: number) => void;
  }

  const { at, groups, held, upNext, ontap, onpress }: Props = $props();
  const { gap, tap, unit } = $derived(measuresOf(room));

  /** The first rows have the longest ships, and so the fewest. */
  const rows = $derived.by(() => {
    const count = Math.min(Math.ceil(groups.length / 2), Math.floor((at.height + gap) / (tap + gap)));
    const end = (row: number): number => Math.floor((groups.length * row) / count);
    return range(count).map((row) => groups.slice(end(row), end(row + 1)));
  });
  const rowHeight = $derived(Math.min((at.height + gap) / rows.length - gap, 76 * unit));
  const cell = $derived(
    Math.min(
      0.55 * rowHeight,
      ...rows.map(
        (row) =>
          (at.width - row.length * (gap + 12)) /
          row.reduce((sum, { alike }) => sum + alike[0].length + 0.5, 0),
      ),
    ),
  );
</script>

<div
  class="list"
  role="group"
  aria-label={t('placing-list')}
  style:gap="{gap}px"
  style:--text={rowHeight >= 60 * unit ? room.text : 1}
>
  {#each rows as row, number (number)}
    <div class="groups" style:height="{rowHeight}px">
      {#each row as { first, alike } (first)}
        {const waiting = $derived(alike.filter((piece) => !piece.place).length)}
        {const next = $derived(
          first +
            Math.max(
              0,
              alike.findIndex((piece) => !piece.place),
            ),
        )}
        {const isHeld = $derived(held !== undefined && held >= first && held < first + alike.length)}
        <button
          class={['card', { placed: !waiting, upNext: held === undefined && next === upNext }]}
          style:flex-grow={alike[0].length + 1}
          style:--cell="{alike[0].length === 1 ? Math.max(cell, 20) : cell}px"
          aria-label={pieceLabel(alike)}
          aria-pressed={isHeld}
          onpointerdown={(down) => onpress(down, next)}
          onclick={() => ontap(isHeld && held !== undefined ? held : next)}
        >
          <ShipIcon ship={alike[0].class} />
          {#if rows.length > 1 && groups.length / rows.length <= 3}
            <span class="name"><Fitted text={pieceName(alike[0])} /></span>
          {/if}
          {#if alike.length > 1 && waiting}<span class="count" data-count={waiting}></span>{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .list {
    display: grid;
    align-content: center;
    height: 100%;
  }
  .groups {
    display: flex;
    gap: inherit;
  }
  button {
    --shadow: transparent;
    position: relative;
    display: grid;
    flex-basis: 0;
    place-items: center;
    align-content: center;
    padding: 0 3px;
    border-radius: var(--round);
    touch-action: none;
  }
  .placed {
    border-style: dashed;
    background: none;
  }
  .placed[aria-pressed='false'] > :global(svg) {
    opacity: 0.35;
  }
  .upNext {
    border-color: var(--side);
  }
  [aria-pressed='true'] {
    border: 1px solid var(--sight);
    box-shadow: inset 0 0 0 1.5px var(--sight);
  }
  .name {
    width: 100%;
    height: calc(15 * var(--unit) * var(--text));
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.1;
  }
  /* Drawn and not written, since the button's label says it in words. */
  .count::after {
    content: attr(data-count);
  }
  .count {
    position: absolute;
    top: 2px;
    right: 2px;
    min-width: 1.4em;
    padding: 0 3px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: calc(12 * var(--unit));
    font-weight: 700;
    line-height: 1.4;
  }
</style>
