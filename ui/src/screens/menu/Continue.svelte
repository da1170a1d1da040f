<!-- @component The unfinished game that was played last, or else the last game, and the way to the others. -->
<script lang="ts">
  import type { Menu, GameSummary } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import GameRow from './GameRow.svelte';

  const { menu, last }: { menu: Menu; last: GameSummary } = $props();
  const game = $derived(menu.unfinished[0] ?? last);
  const count = $derived(menu.unfinished.length + Number(last.isFinished) - 1);
</script>

<div class={['card split', { isOpen: !game.isFinished }]}>
  <GameRow {game} />
  {#if count}
    <button
      class="others"
      aria-label="{t('saved-others')}: +{count}"
      onclick={() => navigation.open({ kind: 'games' })}
    >
      +{count}
    </button>
  {/if}
</div>

<style>
  .isOpen {
    --muted: #12283c;
    --sight: #9a5700;
    background: #fffcf4;
    color: #12283c;
  }
  .others {
    flex: none;
    padding-inline: 6px;
    border-left: 1px solid;
    border-radius: 0;
    font-weight: 700;
  }
</style>
