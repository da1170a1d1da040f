<!-- @component A battle as one player sees it: the waters that they fire at, and their own fleet if they have one. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { Mood } from '../../art/Face.svelte';
  import type { Battle, Hint, Side } from '../../bindings';
  import { clamp } from '../../board/layout/measures';
  import Pane from '../../board/layout/Pane.svelte';
  import type { Rect } from '../../board/layout/rect';
  import { other } from '../../board/sides';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import { forgetZooms, zoomOf } from '../../board/zooms';
  import { room } from '../../controls/room.svelte';
  import ToolButton from '../../controls/ToolButton.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import { levelOf } from '../../words/names';
  import { reasonText, toolText } from './aidWords';
  import Calls from './Calls.svelte';
  import FleetCard from './FleetCard.svelte';
  import type { BoardsLayout } from './layout/plan';
  import { READABLE_BOARD } from './layout/twoBoards';
  import Lesson from './Lesson.svelte';
  import MainButton from './MainButton.svelte';
  import type { Pauses } from './pauses.svelte';
  import Playback from './Playback.svelte';
  import Rival from './Rival.svelte';
  import StatusBanner from './StatusBanner.svelte';
  import Tally from './Tally.svelte';
  import type { Taps } from './taps.svelte';
  import Tools from './Tools.svelte';
  import type { VolleyFeedback } from './volleyFeedback.svelte';
  import Waters from './Waters.svelte';
  import { hintText } from './words';

  interface Props {
    battle: Battle;
    layout: BoardsLayout & { hasZoom: boolean };
    feedback: VolleyFeedback;
    taps: Taps;
    pauses: Pauses;
  }

  /** How long the player's own board stays large, once they have tapped it. */
  const PEEK_MILLISECONDS = 5000;
  /** What the longest lesson needs, in square units. */
  const LESSON_AREA = 18_000;

  const { battle, layout, feedback, taps, pauses }: Props = $props();
  const { terms, aids, viewer, target, waters, controls, status, newsCount } = $derived(battle);
  const { small, areBothLarge, hasZoom } = $derived(layout);
  const rival = $derived(other(viewer));
  const level = $derived(levelOf(terms, rival));
  const isCalled = $derived(terms.way === 'ownBoards');
  const isWatching = $derived(pauses.isWatching);
  const shooter = $derived.by(() => {
    if (status.next.kind === 'fire') return status.next.side;
    return ['answer', 'listen'].includes(status.next.kind) ? other(target) : undefined;
  });
  const isConfirmed = $derived(controls.mustAim || hasZoom);
  const isWordless = $derived(terms.voyage?.guide === 'hand');
  /** Where it would be cramped, the status tells the lesson before the first shot instead. */
  const lessonAt = $derived.by(() => {
    const { tally, status } = layout;
    if (tally && isWordless) return status.y < layout.large.card.y ? tally.downTo(status) : tally;
    const at = tally ?? (level ? undefined : layout.rival);
    return at && at.width * at.height >= LESSON_AREA * (room.unit * room.text) ** 2 ? at : undefined;
  });
  // A hunt has no placing, where the zooms of the game before are otherwise forgotten.
  if (session.view.screen.terms.isHunt) forgetZooms();

  /**
   * A small board that is fired at comes forward. With no room to grow, it takes the large one's place, as it also does
   * where it has just taken the tap.
   */
  const isTooSmall = $derived(
    small && !areBothLarge && small.board.width < (READABLE_BOARD * terms.setup.size) / 10,
  );
  const trades = $derived(
    (isCalled || (isTooSmall && !layout.forward)) && session.options.pace !== 'instant',
  );
  let isPeeking = $derived.by(() => (void [newsCount, areBothLarge], false));
  const largeOwner = $derived.by(() => {
    if (areBothLarge) return rival;
    return isPeeking ? other(target) : trades && isWatching ? viewer : target;
  });
  const peekingText = $derived(t(target === rival ? 'battle-peeking' : 'battle-peekingAway'));
  const forward = $derived(
    isWatching && isTooSmall && !isCalled && largeOwner !== viewer ? layout.forward : undefined,
  );

  $effect(() => {
    if (!isPeeking) return;
    announcer.say(peekingText);
    const timer = setTimeout(() => (isPeeking = false), PEEK_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  let hinted = $state.raw<{ hint: Hint; newsCount: number }>();
  const hint = $derived(hinted?.newsCount === newsCount ? hinted.hint : undefined);
  const advice = $derived(aids?.reason ? reasonText(aids.reason) : hint && hintText(hint, terms.setup.size));
  const message = $derived(
    isPeeking ? peekingText : (taps.refused?.text ?? advice ?? (taps.tool && toolText(taps.tool))),
  );

  async function onhint(): Promise<void> {
    if (hint) return void (hinted = undefined);
    const asked = newsCount;
    const answer = await session.hint();
    hinted = answer && { hint: answer, newsCount: asked };
    isPeeking = false;
    if (answer?.best[0] && hasZoom) zoomOf(viewer, target).show(answer.best[0]);
    if (advice) announcer.say(advice);
  }

  /** How much a part beside the small board shrinks while that has come forward. */
  function scaleOf({ x, width }: Rect): number {
    return small && forward ? clamp(0, (x + width - small.board.x - forward - 6) / width, 1) : 1;
  }

  function moodOf(side: Side): Mood {
    const lead = status.shots[0];
    if (lead && lead.gravest !== 'miss')
      return (lead.by === side) === (lead.gravest !== 'mine') ? 'glad' : 'hurt';
    return side === shooter ? 'aiming' : 'calm';
  }
</script>

<svelte:window onpointerdown={() => (isPeeking = false)} />

{#if terms.voyage && lessonAt}
  <Pane at={lessonAt}><Lesson {battle} voyage={terms.voyage} scale={scaleOf(lessonAt)} /></Pane>
{:else if layout.tally && !terms.voyage}
  <Pane at={layout.tally}><Tally {battle} /></Pane>
{/if}
{#if isCalled}
  <Pane at={layout.status}><Calls {battle} {message} onover={() => pauses.skip()} /></Pane>
{:else if controls.isWatched}
  <Pane at={layout.status}><Playback {battle} {message} {pauses} /></Pane>
{:else if message || !isWordless}
  <Pane at={layout.status}><StatusBanner {battle} {message} isLessonShown={Boolean(lessonAt)} /></Pane>
{/if}
{#each small ? [viewer, rival] : [rival] as owner (owner)}
  {const { board, card } = $derived(small && owner !== largeOwner ? small : layout.large)}
  {const ships = $derived(waters[owner].ships)}
  {const isSmall = $derived(owner !== largeOwner && !areBothLarge)}
  <FleetCard
    at={card}
    scale={owner === viewer ? scaleOf(card) : 1}
    {terms}
    side={owner}
    {ships}
    mood={moodOf(owner)}
    hasTurn={shooter === owner}
  />
  <Waters
    {battle}
    {owner}
    {feedback}
    {taps}
    at={board}
    colour={colourOf(terms, owner)}
    forward={owner === viewer ? forward : undefined}
    {isConfirmed}
    odds={owner === target ? hint : undefined}
    zoom={zoomOf(viewer, owner)}
    canZoom={hasZoom && !isSmall && owner === target}
    {isSmall}
    onswap={!areBothLarge && (isSmall || owner !== target)
      ? () => (isPeeking = largeOwner === target)
      : undefined}
  />
{/each}
{#if layout.rival && level}
  <Rival
    at={layout.rival}
    {level}
    colour={colourOf(terms, rival)}
    mood={moodOf(rival)}
    remark={battle.remark}
    scale={scaleOf(layout.rival)}
  />
{/if}
{#if layout.tools}
  <Pane at={layout.tools} class="tools">
    {#if hasZoom}<ZoomButton zoom={zoomOf(viewer, target)} />{/if}
    {#if aids}
      {#if controls.sonar !== 'hidden' && !layout.aids}<Tools {battle} {aids} {taps} />{/if}
    {:else if controls.takeBack !== 'hidden'}
      <ToolButton
        icon="undo"
        label={t('placing-undo')}
        disabled={controls.takeBack === 'disabled'}
        onclick={() => session.act({ move: { kind: 'takeBack' } })}
      />
    {:else if controls.hint !== 'hidden'}
      <ToolButton
        icon="hint"
        label={t('battle-hint')}
        aria-pressed={Boolean(hint)}
        disabled={controls.hint === 'disabled'}
        onclick={onhint}
      />
    {/if}
  </Pane>
{/if}
{#if aids && layout.aids}<Pane at={layout.aids} class="aids"><Tools {battle} {aids} {taps} /></Pane>{/if}
{#if layout.action}<Pane at={layout.action}><MainButton {battle} {isConfirmed} /></Pane>{/if}

<style>
  :global(.battle > :is(.tools, .aids)) {
    display: flex;
    justify-content: end;
    gap: calc(5 * var(--unit));
  }
  :global(.battle > .tools > *) {
    max-width: calc(72 * var(--unit));
  }
</style>
