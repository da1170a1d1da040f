<!-- @component Opens a saved game, and says which it is. -->
<script lang="ts">
  import { badgeOf } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { GameSummary } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { howItStands, whoPlays } from './words';

  /** In a list, a heading has already said what a tap does, and perhaps which way the game is played. */
  const { game, isInList, isWayKnown }: { game: GameSummary; isInList?: boolean; isWayKnown?: boolean } =
    $props();
</script>

<button class="row" onclick={() => navigation.go({ kind: 'resume', game: game.id })}>
  <span class="sides">
    {#each SIDES as side (side)}<Emblem badge={badgeOf(game.terms, side)} />{/each}
  </span>
  <span class="words">
    <b class={{ unseen: isInList }}>
      {t(game.isFinished && game.stage.kind !== 'letter' ? 'saved-lastGame' : 'menu-continue')}
    </b>
    <span class={['who', { isInList }]}>{whoPlays(game)}</span>
    <span class="aside">{howItStands(game, isWayKnown)}</span>
  </span>
</button>

<style>
  .row {
    --emblem: calc(28 * var(--unit));
    gap: calc(9 * var(--unit));
    padding: 3px 8px 3px 10px;
    line-height: 1.25;
  }
  .sides {
    display: flex;
  }
  .sides > :global(*) {
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #fffcf4;
  }
  .sides > :global(:last-child) {
    margin-left: calc(-6 * var(--unit));
  }
  b {
    margin-right: 0.2em;
  }
  .who {
    font-size: 0.8125rem;
  }
  .isInList {
    font-size: inherit;
    font-weight: 700;
  }
</style>
