<!-- @component A battle, a hunt or a table. They share all but how their boards stand. -->
<script lang="ts" module>
  /** How the players at a table sit, once they have said so. It lasts from game to game. */
  let isChosenFaceToFace = $state<boolean>();
</script>

<script lang="ts">
  import { colourOf } from '../../art/badges';
  import Stars from '../../art/Stars.svelte';
  import type { Battle } from '../../bindings';
  import Pane from '../../board/layout/Pane.svelte';
  import { SIDES } from '../../board/sides';
  import { guard } from '../../controls/guard.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import { room } from '../../controls/room.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { tellOfAids } from './aidFeedback.svelte';
  import Boards from './Boards.svelte';
  import GiveUp from './GiveUp.svelte';
  import Keys from './Keys.svelte';
  import { arrange } from './layout/arrange';
  import { Pauses } from './pauses.svelte';
  import TableHalf from './TableHalf.svelte';
  import { Taps } from './taps.svelte';
  import { VolleyFeedback } from './volleyFeedback.svelte';

  /** `onover` is called once the game's last shot has been seen. */
  const { battle, onover }: { battle: Battle; onover: () => void } = $props();
  const { terms, viewer, boards, controls, status } = $derived(battle);
  const feedback = new VolleyFeedback(() => battle);
  const taps = new Taps(() => battle);
  const pauses = new Pauses(
    () => battle,
    () => taps.waiting.length > 0,
    () => onover(),
  );

  // Each is derived alone, so that a shot does not have the layout worked out anew.
  const kind = $derived(boards.areHalves ? 'table' : terms.isHunt ? 'oneBoard' : 'twoBoards');
  const size = $derived(terms.setup.size);
  const isPassed = $derived(controls.endTurn !== 'hidden');
  const hasPanel = $derived(controls.takeBack !== 'hidden' || controls.isWatched);
  const hasAction = $derived(!hasPanel && (controls.mustAim || isPassed));
  const hasCounts = $derived(Boolean(terms.voyage?.hasCounts));
  const hasTool = $derived(
    [controls.hint, controls.sonar, controls.takeBack].some((tool) => tool !== 'hidden'),
  );
  const hasRival = $derived(['computer', 'pirate'].includes(terms.sides.second.kind));
  const isFaceToFace = $derived(isChosenFaceToFace ?? room.height > room.width);
  const layout = $derived(
    arrange(room, { kind, size, hasAction, hasPanel, hasCounts, hasTool, hasRival, isFaceToFace }),
  );

  tellOfAids(() => battle);
  guard.closeOnChange(() => isFaceToFace);
</script>

<div class="battle" data-phase={battle.phase}>
  <!-- Between two people who pass the device, the bar has the colour of whoever holds it. -->
  <Pane
    at={layout.top}
    class={['top', kind, { 'on-colour': isPassed }]}
    data-colour={colourOf(terms, viewer)}
  >
    <TopBar {terms}>
      {#snippet more()}{#if status.next.kind !== 'fleetSunk' && !controls.isWatched}<GiveUp
            {battle}
          />{/if}{/snippet}
      {#if battle.aids}<Stars stars={battle.aids.stars} label={t('voyage-starsInReach', battle.aids)} />{/if}
      {#if boards.areHalves}
        <IconButton
          icon={isFaceToFace ? 'swap' : 'turn'}
          label={t(isFaceToFace ? 'table-sideBySide' : 'table-faceToFace')}
          onclick={() => (isChosenFaceToFace = !isFaceToFace)}
        />
      {/if}
    </TopBar>
  </Pane>
  <Keys {battle} onskip={() => pauses.skip()} />
  {#if 'halves' in layout}
    {#each SIDES as side (side)}
      <TableHalf {battle} {layout} {feedback} {taps} {side} isTurned={isFaceToFace && side === 'second'} />
    {/each}
  {:else}
    <Boards {battle} {layout} {feedback} {taps} {pauses} />
  {/if}
</div>

<style>
  .battle {
    height: 100%;
    overflow: clip;
  }
  /* Over a board that slides back, and under one that has come forward. */
  .battle > :global(.twoBoards) {
    z-index: 1;
    border-radius: 0 0 var(--round) var(--round);
  }
  .battle > :global(.table) {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
  }
  /* The board that has come forward would cut it in two. */
  .battle:has(> :global(.forward)) :global(.score) {
    opacity: 0;
  }
</style>
