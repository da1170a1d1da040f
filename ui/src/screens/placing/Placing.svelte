<script lang="ts">
  import { navigation } from '../../app/navigation.svelte';
  import { session } from '../../app/session.svelte';
  import type { Placing } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Crosshair from '../../board/Crosshair.svelte';
  import { cellsOf, cellUnder, indexOf, placed } from '../../board/geometry';
  import type { Pointer } from '../../board/Grid.svelte';
  import OneBoardLayout from '../../board/OneBoardLayout.svelte';
  import { followPress, hasSlid } from '../../board/press';
  import { Zoom } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { takeFocus } from '../../controls/focus';
  import { announcer } from '../../feedback/announcer.svelte';
  import { feel } from '../../feedback/feel';
  import { playerName, t } from '../../i18n/text';
  import TopBar from '../shared/TopBar.svelte';
  import Dock from './Dock.svelte';
  import Figure from './Figure.svelte';
  import RulesInShort from './RulesInShort.svelte';
  import { instruction, missingText, pieceLabel } from './words';

  const { placing }: { placing: Placing } = $props();
  const { terms, pieces, held, spots } = $derived(placing);
  const text = $derived(t().placing);
  const zoom = new Zoom();
  let board: HTMLElement;
  let pointer = $state<Pointer>();
  let isDragging = false;

  /** Which piece lies on each cell, and which of its cells that is. */
  const grips = $derived(
    new Map(
      pieces.flatMap(({ place }, piece) =>
        place ? cellsOf(place).map((cell, grip) => [cell, { piece, grip }] as const) : [],
      ),
    ),
  );
  const inHand = $derived(held ? pieces[held.piece] : pieces.find((piece) => !piece.place));
  const preview = $derived(
    pointer && (held || !grips.has(pointer.cell))
      ? spots[indexOf(pointer.cell, terms.setup.size)]
      : undefined,
  );

  function describe(cell: string): string {
    const piece = pieces[grips.get(cell)?.piece ?? -1];
    return t().cellStates[!piece ? 'notShot' : piece.isMine ? 'ownMine' : 'ship'];
  }

  async function put(cell: string): Promise<void> {
    const wasDragged = isDragging;
    isDragging = false;
    if (await session.act({ kind: 'put', cell })) {
      feel('place');
      const piece = pieces[grips.get(cell)?.piece ?? -1];
      if (piece) announcer.say(pieceLabel([piece]));
    } else if (wasDragged) {
      // The piece goes back where it was, and the reason stays up.
      const { trouble } = session;
      await session.act({ kind: 'release' });
      session.trouble = trouble;
    }
  }

  function onact(cell: string): void {
    const grip = grips.get(cell);
    if (held || isDragging || (!grip && inHand)) void put(cell);
    else if (grip) void session.act({ kind: 'lift', ...grip });
  }

  function drag(grip: { piece: number; grip: number } | undefined): void {
    // A slide over another ship still aims the piece that is lifted from the list.
    if (!grip || (held && held.piece !== grip.piece && !inHand?.place)) return;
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
    <h1 tabindex="-1" {@attach takeFocus}>
      {terms.mode.kind === 'computer' ? text.title : text.titleFor(playerName(terms, placing.viewer))}
    </h1>
    <p class={['aside', { clash: preview?.clash }]} role="status">
      {preview?.clash ? t().clashes[preview.clash] : instruction(placing)}
    </p>
  {/snippet}
  {#snippet sea()}
    <div class="sea" bind:this={board}>
      <Board
        size={terms.setup.size}
        label={t().yourFleet}
        {describe}
        {onact}
        onslidestart={(from) => drag(grips.get(from))}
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
    <button class="button" onclick={rotate}>{text.rotate}</button>
    <button class="button" onclick={() => session.act({ kind: 'random' }).then(() => feel('place'))}>
      {text.random}
    </button>
    <button class="button" onclick={() => session.act({ kind: 'clear' })}>{text.clear}</button>
    <button
      class="button main"
      disabled={!placing.isReady}
      aria-describedby="missing"
      onclick={() => session.act({ kind: 'ready' })}
    >
      {text.ready}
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
