<!-- @component A battle as one player sees it: their own fleet, and the waters that they fire at. -->
<script lang="ts">
  import type { Battle, Hint, Side } from '../../bindings';
  import { cellWidthOf } from '../../board/layout/measures';
  import Pane from '../../board/layout/Pane.svelte';
  import { other } from '../../board/sides';
  import { SMALLEST_CELL } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { guard } from '../../controls/guard.svelte';
  import { room } from '../../controls/room.svelte';
  import ToolButton from '../../controls/ToolButton.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../../frame/context';
  import type { Mood } from '../../art/Face.svelte';
  import { colourOf } from '../../art/badges';
  import { boardLabel } from '../../words/names';
  import TopBar from '../../frame/TopBar.svelte';
  import { zoomOf } from '../../board/zooms';
  import { arrange, READABLE_BOARD } from './layout/twoBoards';
  import FleetCard from './FleetCard.svelte';
  import GiveUp from './GiveUp.svelte';
  import Keys from './Keys.svelte';
  import MainButton from './MainButton.svelte';
  import { Pauses } from './pauses.svelte';
  import { tapTarget } from './shooting';
  import StatusBanner from './StatusBanner.svelte';
  import { VolleyFeedback } from './volleyFeedback.svelte';
  import Waters from './Waters.svelte';
  import { hintText } from './words';

  /** `onover` is called once the game's last shot has been seen. */
  const { battle, onover }: { battle: Battle; onover: () => void } = $props();
  const session = getSession();
  const { terms, viewer, waters, boards, controls, status, newsCount } = $derived(battle);
  const size = $derived(terms.setup.size);
  const targetOwner = $derived(other(viewer));
  const shooter = $derived(status.next.kind === 'fire' ? status.next.side : undefined);
  /** Between two people, the top bar has the colour of whoever has the turn. */
  const isPassed = $derived(controls.endTurn !== 'hidden');
  const isOver = $derived(status.next.kind === 'fleetSunk');

  const feedback = new VolleyFeedback(() => battle);
  const pauses = new Pauses(
    () => battle,
    () => onover(),
  );

  const hasHint = $derived(controls.hint !== 'hidden');
  const hasButton = $derived(controls.mustAim || controls.endTurn !== 'hidden');
  const roomiest = $derived(arrange(room, { hasAction: hasButton, tools: Number(hasHint) }));
  const areCellsSmall = $derived(cellWidthOf(roomiest.large.board.width, size) < SMALLEST_CELL);
  const places = $derived(
    areCellsSmall ? arrange(room, { hasAction: true, tools: Number(hasHint) + 1 }) : roomiest,
  );
  const isConfirmed = $derived(controls.mustAim || areCellsSmall);

  /** A small board that is fired at comes forward. With no room to grow, it takes the large one's place. */
  const isSmall = $derived(!places.areBothLarge && places.small.board.width < (READABLE_BOARD * size) / 10);
  const trades = $derived(isSmall && !places.forward && session.options.pace !== 'instant');
  let pickedOwner = $derived.by(() => (void newsCount, boards.large));
  const largeOwner = $derived(
    places.areBothLarge ? other(boards.home) : trades && pauses.isWatching ? viewer : pickedOwner,
  );
  const forward = $derived(pauses.isWatching && isSmall && !trades ? places.forward : undefined);
  const isEnlargedByTap = (owner: Side): boolean => owner !== largeOwner && !places.areBothLarge;
  const targets = $derived(new Set(guard.isClosed || isEnlargedByTap(targetOwner) ? [] : battle.targets));

  let hinted = $state.raw<{ hint: Hint; newsCount: number }>();
  const hint = $derived(hinted?.newsCount === newsCount ? hinted.hint : undefined);
  const advice = $derived(hint && hintText(hint, size));

  async function onact(owner: Side, cell: string): Promise<void> {
    if (isEnlargedByTap(owner)) pickedOwner = owner;
    else if (owner === targetOwner && battle.targets.length) await tapTarget(session, cell, isConfirmed);
  }

  async function onhint(): Promise<void> {
    if (hint) return void (hinted = undefined);
    const asked = newsCount;
    const answer = await session.hint();
    [hinted, pickedOwner] = [answer && { hint: answer, newsCount: asked }, targetOwner];
    if (answer?.best[0] && areCellsSmall) zoomOf(viewer, targetOwner).show(answer.best[0]);
    if (advice) announcer.say(advice);
  }

  function moodOf(side: Side): Mood {
    const lead = status.shots[0];
    if (lead && lead.gravest !== 'miss')
      return (lead.by === side) === (lead.gravest !== 'mine') ? 'glad' : 'hurt';
    return side === shooter ? 'aiming' : 'calm';
  }
</script>

<div class={['battle', { isBoardForward: forward }]}>
  <Pane at={places.top} class={['top', { 'on-colour': isPassed }]} data-colour={colourOf(terms, viewer)}>
    <TopBar {terms}>
      {#snippet more()}{#if !isOver}<GiveUp />{/if}{/snippet}
    </TopBar>
  </Pane>
  <Keys {battle} onskip={() => pauses.skip()} />
  <Pane at={places.status}><StatusBanner {battle} {advice} /></Pane>
  {#each [boards.home, other(boards.home)] as owner (owner)}
    {const { board, card } = $derived(owner === largeOwner ? places.large : places.small)}
    {const isTarget = $derived(owner === targetOwner)}
    {const isOwn = $derived(owner === boards.own)}
    {const scene = $derived({
      ...waters[owner],
      fleet: isOwn ? battle.fleet : null,
      aimed: isTarget ? battle.aimed : [],
    })}
    {const grown = $derived(isOwn && owner !== largeOwner ? forward : undefined)}
    <FleetCard
      at={card}
      clearOf={grown && board.x + grown}
      {terms}
      side={owner}
      afloat={waters[owner].afloat}
      mood={moodOf(owner)}
      hasTurn={shooter === owner}
    />
    <Waters
      at={board}
      colour={colourOf(terms, owner)}
      forward={grown}
      {size}
      label={boardLabel(battle, owner)}
      hasRulers={!isEnlargedByTap(owner)}
      {scene}
      volley={feedback.volleyAt(owner)}
      odds={isTarget ? hint : undefined}
      isDisabled={isOwn ? undefined : (cell) => !isTarget || !targets.has(cell)}
      onact={(cell) => onact(owner, cell)}
      zoom={zoomOf(viewer, owner)}
      canZoom={areCellsSmall && !isEnlargedByTap(owner)}
      takesFocus={isTarget}
    />
  {/each}
  {#if places.tools}<Pane at={places.tools} class="tools">
      {#if areCellsSmall}<ZoomButton
          zoom={zoomOf(viewer, places.areBothLarge ? targetOwner : largeOwner)}
        />{/if}
      {#if hasHint}
        <ToolButton
          icon="hint"
          label={t('battle-hint')}
          aria-pressed={Boolean(hint)}
          disabled={controls.hint === 'disabled'}
          onclick={onhint}
        />
      {/if}
    </Pane>{/if}
  {#if places.action}<Pane at={places.action}><MainButton {battle} {isConfirmed} /></Pane>{/if}
</div>

<style>
  .battle {
    height: 100%;
    overflow: clip;
  }
  /* Over a board that slides back, and under one that has come forward. */
  .battle > :global(.top) {
    z-index: 1;
    border-radius: 0 0 var(--round) var(--round);
  }
  /* The board that has come forward would cut it in two. */
  .isBoardForward :global(.score) {
    opacity: 0;
  }
  .battle > :global(.tools) {
    display: flex;
    justify-content: end;
    gap: calc(5 * var(--unit));
  }
  .battle > :global(.tools > *) {
    max-width: calc(72 * var(--unit));
  }
</style>
