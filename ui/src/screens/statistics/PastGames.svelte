<script lang="ts">
  import type { GamePage, PastGame, PlayerId, Side, Terms } from '../../bindings';
  import { other } from '../../board/sides';
  import { t } from '../../i18n/text.svelte';
  import { aboutByName, sideName } from '../../words/names';
  import { headStartText, wayAndRules } from '../../words/rules';
  import PastList from './PastList.svelte';

  const { games, player }: { games: GamePage; player: PlayerId } = $props();

  const sideOf = ({ people }: Terms): Side => (people.second?.id === player ? 'second' : 'first');

  function details({ terms, winner, gaveUp, shots }: PastGame): string {
    return [
      t('statistics-against', { name: sideName(terms, other(sideOf(terms))) }),
      wayAndRules(terms),
      ...(terms.headStart ? [`${t('headStart')}: ${headStartText(terms, terms.headStart)}`] : []),
      gaveUp ? t('finished-gaveUp', aboutByName(terms, other(winner))) : t('shots', { shots }),
    ].join(' · ');
  }
</script>

<PastList
  title={t('statistics-pastGames')}
  {player}
  list="battles"
  first={games}
  few={6}
  pageOf={(game) => ({ kind: 'review', game, shooter: sideOf(game.terms) })}
>
  {#snippet words(game: PastGame)}
    <span class="unseen">{t('finished-review')}:</span>
    <b>{t('finished-won', aboutByName(game.terms, game.winner))}</b>
    <span class="aside">{t('statistics-game', { number: game.number })} · {details(game)}</span>
  {/snippet}
</PastList>
