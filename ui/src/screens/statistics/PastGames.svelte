<script lang="ts">
  import { navigation } from '../../app/navigation.svelte';
  import { session } from '../../app/session.svelte';
  import { commands, type PastGame } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text';
  import { resultText, rulesName } from '../shared/messages';

  const { games }: { games: PastGame[] } = $props();
  let shown = $state(6);

  async function review({ id }: PastGame): Promise<void> {
    const game = await session.ask(commands.pastGame(id));
    if (game && navigation.page?.kind === 'statistics')
      navigation.open({ kind: 'review', game, shooter: 'first' });
  }

  function details({ terms, gaveUp, shots }: PastGame): string {
    const opponent = terms.mode.kind === 'computer' ? t().levels[terms.mode.level] : t().twoPlayers;
    return [opponent, rulesName(terms), ...(gaveUp ? [] : [t().shots(shots)])].join(' · ');
  }
</script>

<section class="stack">
  <h2 class="caption">{t().stats.pastGames}</h2>
  <div class="card">
    {#each games.slice(0, shown) as game, at (at)}
      <button class="row" onclick={() => review(game)}>
        <span>
          <span class="unseen">{t().finished.review}:</span>
          <b>{resultText(game)}</b>
          <span class="aside">{t().stats.game(game.number)} · {details(game)}</span>
        </span>
        <Icon name="next" />
      </button>
    {/each}
  </div>
  {#if shown < games.length}
    <button class="button" onclick={() => (shown = games.length)}>{t().stats.showAll(games.length)}</button>
  {/if}
</section>

<style>
  .row {
    padding: 6px 8px 6px 14px;
  }
  .row > span {
    min-width: 0;
  }
</style>
