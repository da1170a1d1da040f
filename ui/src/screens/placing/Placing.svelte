<script lang="ts">
  import type { Piece, Placing, PlacingCell } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Crosshair from '../../board/Crosshair.svelte';
  import { cellUnder, indexOf, placed } from '../../board/geometry';
  import type { Pointer } from '../../board/Grid.svelte';
  import OneBoardLayout from '../../board/OneBoardLayout.svelte';
  import { followPress, hasSlid } from '../../board/press';
  import { Zoom } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { takeFocus } from '../../controls/focus';
  import { announcer } from '../../feedback/announcer.svelte';
  import { feel } from '../../feedback/feel';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { about } from '../shared/names';
  import TopBar from '../shared/TopBar.svelte';
  import Dock from './Dock.svelte';
  import Figure from './Figure.svelte';
  import RulesInShort from './RulesInShort.svelte';
  import { instruction, missingText, pieceLabel } from './words';

  const { placing }: { placing: Placing } = $props();
  const session = getSession();
  const navigation = getNavigation();
  const { terms, pieces, held, inHand } = $derived(placing);
  const zoom = new Zoom();
  let board: HTMLElement;
  let pointer = $state<Pointer>();
  let isDragging = false;

  const placingCell = (cell: string): PlacingCell | undefined =>
    placing.cells[indexOf(cell, terms.setup.size)];
  const pieceAt = (cell: string): Piece | undefined => pieces[placingCell(cell)?.grip?.piece ?? -1];
  const preview = $derived(
    pointer && placingCell(pointer.cell)?.tap === 'put'
      ? placing.spots[indexOf(pointer.cell, terms.setup.size)]
      : undefined,
  );

  function describe(cell: string): string {
    const piece = pieceAt(cell);
    return t(`cellStates-${!piece ? 'notShot' : piece.isMine ? 'ownMine' : 'ship'}`);
  }

  async function put(cell: string): Promise<void> {
    const wasDragged = isDragging;
    isDragging = false;
    if (await session.act({ kind: 'put', cell })) {
      feel('place');
      const piece = pieceAt(cell);
      if (piece) announcer.say(pieceLabel([piece]));
    } else if (wasDragged) {
      // The piece goes back where it was, and the reason stays up.
      const { trouble } = session;
      await session.act({ kind: 'release' });
      session.trouble = trouble;
    }
  }

  function onact(cell: string): void {
    const { tap, grip } = placingCell(cell) ?? {};
    if (isDragging || tap === 'put') void put(cell);
    else if (tap === 'lift' && grip) void session.act({ kind: 'lift', ...grip });
  }

  function drag(from: string): void {
    const { canDrag, grip } = placingCell(from) ?? {};
    if (!canDrag || !grip) return;
    isDragging = true;
    void session.act({ kind: 'lift', ...grip });
  }

  function dropOff(): void {
    if (isDragging) void session.act({ kind: 'release' });
    isDragging = false;
  }

  function dragFromDock(down: PointerEvent, piece: number): void {
    followPress(down, {
      move(event) {
        const cell = cellUnder(board, event.clientX, event.clientY);
        if (!isDragging && cell && hasSlid(down, event)) {
          isDragging = true;
          void session.act({ kind: 'lift', piece, grip: 0 });
        }
        pointer = cell ? { cell, isHeld: down.pointerType !== 'mouse' } : undefined;
      },
      end(isLifted) {
        if (isLifted && isDragging && pointer) void put(pointer.cell);
        else dropOff();
        pointer = undefined;
      },
    });
  }

  async function rotate(): Promise<void> {
    const before = pieces.map((piece) => piece.place);
    if (!(await session.act({ kind: 'rotate' }))) return;
    const turned = pieces.find(({ place }, at) => place && place !== before[at]);
    if (turned) announcer.say(pieceLabel([turned]));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || navigation.question) return;
    if (event.key.toLowerCase() === 'r') void rotate();
    else if (event.key === 'Escape' && held) void session.act({ kind: 'release' });
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<OneBoardLayout>
  {#snippet top()}<TopBar {terms} />{/snippet}
  {#snippet lead()}
    <h1 tabindex="-1" {@attach takeFocus}>{t('placing-title', about(terms, placing.viewer))}</h1>
    <p class={['aside', { clash: preview?.clash }]} role="status">
      {preview?.clash ? t(`clashes-${preview.clash}`) : instruction(placing)}
    </p>
  {/snippet}
  {#snippet sea()}
    <div class="sea" bind:this={board}>
      <Board
        size={terms.setup.size}
        label={t('yourFleet')}
        {describe}
        {onact}
        onslidestart={drag}
        onslideoff={dropOff}
        {zoom}
        bind:pointer
      >
        {#each pieces as piece, at (at)}
          {#if piece.place}
            {#key piece.place}
              <g transform={placed(piece.place)}>
                <Figure {piece} look={held?.piece === at ? 'lifted' : 'afloat'} />
              </g>
            {/key}
          {/if}
        {/each}
        {#if preview && inHand}
          <g transform={placed(preview.ship)}>
            <Figure piece={inHand} look={preview.clash ? 'refused' : 'ghost'} />
          </g>
        {/if}
        {#if pointer?.isHeld}
          <Crosshair size={terms.setup.size} {pointer} />
        {/if}
      </Board>
    </div>
  {/snippet}
  {#snippet trail()}
    <Dock {pieces} held={held?.piece} onpress={dragFromDock} />
    <div class="rules"><RulesInShort {terms} /><ZoomButton {zoom} /></div>
  {/snippet}
  {#snippet bar()}
    <button class="button" onclick={rotate}>{t('placing-rotate')}</button>
    <button class="button" onclick={() => session.act({ kind: 'random' }).then(() => feel('place'))}>
      {t('placing-random')}
    </button>
    <button class="button" onclick={() => session.act({ kind: 'clear' })}>{t('placing-clear')}</button>
    <button
      class="button main"
      disabled={!placing.isReady}
      aria-describedby="missing"
      onclick={() => session.act({ kind: 'ready' })}
    >
      {t('placing-ready')}
    </button>
    <span id="missing" hidden>{missingText(placing)}</span>
  {/snippet}
</OneBoardLayout>

<style>
  h1,
  p {
    text-align: center;
  }
  h1 {
    font: 700 1.25rem/1.2 var(--display);
  }
  /* Room for two lines, so that the board stands still whatever is said. */
  p {
    min-height: 2.5em;
    line-height: 1.25;
  }
  .clash {
    color: var(--danger);
    font-weight: 650;
  }
  .sea {
    height: 100%;
  }
  .rules {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: 4px;
  }
  @media (max-height: 400px) {
    h1 {
      font-size: 1rem;
    }
    .rules {
      margin-top: 0;
    }
  }
</style>
