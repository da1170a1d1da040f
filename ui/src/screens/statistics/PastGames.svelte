<script lang="ts" module>
  import { keptForVisit } from '../shared/visit';

  const keep = keptForVisit<{ shown: number }>();
</script>

<script lang="ts">
  import type { PastGame, PlayerId, Side, Terms } from '../../bindings';
  import { other } from '../../board/sides';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { aboutByName, sideName } from '../shared/names';
  import { headStartText, rulesName } from '../shared/rules';

  const { games, player }: { games: PastGame[]; player: PlayerId } = $props();
  const session = getSession();
  const navigation = getNavigation();
  const kept = keep({ shown: 6 });
  let shown = $state(kept.shown);

  const sideOf = ({ people }: Terms): Side => (people.second?.id === player ? 'second' : 'first');

  async function review({ id }: PastGame): Promise<void> {
    const game = await session.pastGame(id);
    if (game && navigation.page?.kind === 'statistics')
      navigation.open({ kind: 'review', game, shooter: sideOf(game.terms) });
  }

  function details({ terms, gaveUp, shots }: PastGame): string {
    return [
      t('statistics-against', { name: sideName(terms, other(sideOf(terms))) }),
      rulesName(terms),
      ...(terms.headStart ? [`${t('headStart')}: ${headStartText(terms, terms.headStart)}`] : []),
      ...(gaveUp ? [] : [t('shots', { shots })]),
    ].join(' · ');
  }
</script>

<section class="stack">
  <h2 class="caption">{t('statistics-pastGames')}</h2>
  <div class="card">
    {#each games.slice(0, shown) as game, at (at)}
      <button class="row" onclick={() => review(game)}>
        <span>
          <span class="unseen">{t('finished-review')}:</span>
          <b>{t('finished-won', aboutByName(game.terms, game.winner))}</b>
          <span class="aside">{t('statistics-game', { number: game.number })} · {details(game)}</span>
        </span>
        <Icon name="next" />
      </button>
    {/each}
  </div>
  {#if shown < games.length}
    <button class="button" onclick={() => (shown = kept.shown = games.length)}>
      {t('statistics-showAll', { count: games.length })}
    </button>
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
