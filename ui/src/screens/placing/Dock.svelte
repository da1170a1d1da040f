<!-- @component The list of pieces. A big fleet has one button for each kind, with a count. -->
<script lang="ts">
  import type { Piece } from '../../bindings';
  import ShipIcon from '../../board/ShipIcon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../context';
  import { pieceLabel } from './words';

  interface Props {
    pieces: Piece[];
    held?: number;
    onpress: (down: PointerEvent, piece: number) => void;
  }

  const { pieces, held, onpress }: Props = $props();
  const session = getSession();
  const MOST_SHOWN_SINGLY = 5;

  /** The pieces of a kind stand next to each other, from number `first`. */
  const berths = $derived.by(() => {
    const berths: { first: number; alike: [Piece, ...Piece[]] }[] = [];
    pieces.forEach((piece, at) => {
      const last = berths.at(-1)?.alike;
      const isAlike = last?.[0].length === piece.length && last[0].isMine === piece.isMine;
      if (isAlike && pieces.length > MOST_SHOWN_SINGLY) last.push(piece);
      else berths.push({ first: at, alike: [piece] });
    });
    return berths;
  });
</script>

<div
  role="group"
  aria-label={t('placing-list')}
  style:--cells={berths.reduce((cells, { alike }) => cells + alike[0].length + 1, 0)}
>
  {#each berths as { first, alike } (first)}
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
      class={['card', { placed: !waiting }]}
      style:flex-grow={alike[0].length + 1}
      style:--least={alike[0].length === 1 ? '20px' : '7px'}
      aria-label={pieceLabel(alike)}
      aria-pressed={isHeld}
      onpointerdown={(down) => onpress(down, next)}
      onclick={() => session.act(isHeld ? { kind: 'release' } : { kind: 'lift', piece: next, grip: 0 })}
    >
      <ShipIcon length={alike[0].length} isMine={alike[0].isMine} />
      {#if alike.length > 1 && waiting}<span>{waiting}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    container-type: inline-size;
  }
  button {
    --cell: clamp(var(--least), 92cqw / var(--cells), 26px);
    position: relative;
    display: grid;
    flex-basis: 0;
    place-items: center;
    grid-template-columns: minmax(0, 1fr);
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
  [aria-pressed='true'] {
    border: 1px solid var(--sight);
    box-shadow: inset 0 0 0 1.5px var(--sight);
  }
  span {
    position: absolute;
    top: -4px;
    right: -1px;
    min-width: 17px;
    padding: 0 3px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font:
      700 11px/17px Inter,
      sans-serif;
  }
</style>
