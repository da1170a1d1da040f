<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { Placing } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Crosshair from '../../board/drawing/Crosshair.svelte';
  import { cellUnder, indexOf, placed } from '../../board/geometry';
  import { isRotateKey } from '../../board/input/keys';
  import { RIGHT_BUTTON } from '../../board/input/press';
  import { cellWidthOf } from '../../board/layout/measures';
  import Pane from '../../board/layout/Pane.svelte';
  import { stateWords } from '../../board/waters';
  import { SMALLEST_CELL, Zoom } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { forgetZooms } from '../../board/zooms';
  import { fitText } from '../../controls/fit';
  import Fitted from '../../controls/Fitted.svelte';
  import { takeFocus } from '../../controls/focus';
  import { room } from '../../controls/room.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { about } from '../../words/names';
  import { rulesName } from '../../words/rules';
  import { arrange } from './arrange';
  import { Hand } from './hand.svelte';
  import PieceDrawing from './PieceDrawing.svelte';
  import { groupPieces } from './pieceGroups';
  import PieceList from './PieceList.svelte';
  import Tools from './Tools.svelte';
  import { instruction, missingText, rulesInShort } from './words';

  const { placing }: { placing: Placing } = $props();
  const { terms, viewer, pieces, held, inHand } = $derived(placing);
  const size = $derived(terms.setup.size);
  const hand = new Hand(() => placing);
  const zoom = new Zoom();
  let screen: HTMLElement;
  forgetZooms();

  const groups = $derived(groupPieces(pieces));
  const groupCount = $derived(groups.length);
  const places = $derived(arrange(room, groupCount));
  const canZoom = $derived(cellWidthOf(places.board.width, size) < SMALLEST_CELL);
  const words = $derived(stateWords());

  const preview = $derived(
    hand.pointer && (hand.isDragging || hand.cell(hand.pointer.cell)?.tap === 'put')
      ? placing.spots[indexOf(hand.pointer.cell, size)]
      : undefined,
  );
  const title = $derived(t('placing-title', about(terms, viewer)));
  const [guidance, ...more] = $derived(
    preview?.clash ? [t(`clashes-${preview.clash}`)] : instruction(placing),
  );

  function describe(cell: string): string {
    const piece = hand.pieceAt(cell);
    return words[!piece ? 'notShot' : piece.class ? 'ship' : 'ownMine'];
  }

  /** A long touch brings up a context menu too, so only the button itself tells of a right click. */
  function onmousedown({ button, clientX, clientY }: MouseEvent): void {
    const cell = button === RIGHT_BUTTON && cellUnder(screen, clientX, clientY);
    if (cell) hand.turnAt(cell);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || navigation.question) return;
    if (event.ctrlKey || event.metaKey) {
      const isZ = event.key === 'z' || (event.code === 'KeyZ' && !/^[a-z]$/i.test(event.key));
      if (!isZ || !placing.canUndo) return;
      void hand.changeAll('undo');
    } else if (isRotateKey(event, { size, letters: session.options.letters })) void hand.rotate();
    else if (event.key === 'Escape' && held) void session.act({ place: { kind: 'release' } });
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} {onmousedown} />

<div class="placing" data-colour={colourOf(terms, viewer)} bind:this={screen}>
  <Pane at={places.top}><TopBar {terms} /></Pane>
  <Pane at={places.lead} class="lead">
    <div class="title fitted" {@attach fitText(title, places)}>
      <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
    </div>
    <p class={['aside', { clash: preview?.clash }]} role="status"><Fitted text={guidance} {more} /></p>
  </Pane>
  <Pane at={places.board}>
    <Board
      {size}
      islands={terms.setup.islands}
      side={places.board.width}
      label={t('yourFleet')}
      {describe}
      onact={(cell) => hand.tap(cell)}
      startDrag={(from) => hand.startDrag(from)}
      oncancel={() => hand.cancelDrag()}
      {zoom}
      {canZoom}
      bind:pointer={hand.pointer}
    >
      {#each pieces as piece, at (at)}
        {#if piece.place}
          {#key piece.place}
            <g transform={placed(piece.place)}>
              <PieceDrawing {piece} look={held?.piece === at ? 'lifted' : 'afloat'} />
            </g>
          {/key}
        {/if}
      {/each}
      {#if preview && inHand}
        <g transform={placed(preview.ship)}>
          <PieceDrawing piece={inHand} look={preview.clash ? 'refused' : 'ghost'} />
        </g>
      {/if}
      {#if hand.pointer?.isHeld}
        <Crosshair {size} pointer={hand.pointer} />
      {/if}
    </Board>
  </Pane>
  {#if places.rules}
    <Pane at={places.rules}>
      <p class="rules aside">
        <Fitted text={rulesName(terms)} more={rulesInShort(terms, rulesName(terms))} />
      </p>
    </Pane>
  {/if}
  {#if places.list}
    <Pane at={places.list}>
      <PieceList
        at={places.list}
        {groups}
        held={held?.piece}
        upNext={inHand ? pieces.findIndex(({ place }) => !place) : -1}
        ontap={(piece) => hand.tapInList(piece)}
        onpress={(down, piece) =>
          hand.dragFromList(down, piece, (to) => cellUnder(screen, to.clientX, to.clientY))}
      />
    </Pane>
  {/if}
  <Pane at={places.tools}>
    <Tools
      {placing}
      isNarrow={places.tools.width < 200}
      onrotate={() => hand.rotate()}
      onchange={(kind) => hand.changeAll(kind)}
    />
  </Pane>
  <Pane at={places.actions} class="actions">
    {#if canZoom}<ZoomButton {zoom} />{/if}
    <button class="button filling" onclick={() => hand.changeAll('random')}>
      <Fitted text={t('placing-random')} />
    </button>
    <button
      class="button main filling"
      disabled={!placing.isReady}
      aria-describedby="missing"
      onclick={() => session.act({ place: { kind: 'ready' } })}
    >
      <Fitted text={t('placing-ready')} />
    </button>
    <span id="missing" hidden>{missingText(placing)}</span>
  </Pane>
</div>

<style>
  .placing {
    height: 100%;
    text-align: center;
  }
  .placing > :global(.lead) {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, 1.3fr) / minmax(0, 1fr);
  }
  .placing > :global(.actions) {
    display: flex;
    gap: calc(5 * var(--unit));
  }
  .title {
    align-items: end;
    font-size: 1.25rem;
  }
  h1 {
    font: 700 1em/1.2 var(--display);
  }
  p {
    height: 100%;
    line-height: 1.2;
  }
  .title + p > :global(*) {
    align-items: start;
  }
  .clash {
    color: var(--danger);
    font-weight: 650;
  }
  .rules {
    font-size: 0.75rem;
  }
</style>
