<script lang="ts">
  import { untrack } from 'svelte';
  import type { Finished, Side } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import { other } from '../../board/sides';
  import TwoBoardLayout from '../../board/TwoBoardLayout.svelte';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { takeFocus } from '../../controls/focus';
  import { firstClick } from '../../controls/taps.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { feel, feelShots } from '../../feedback/feel';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { about, boardNames } from '../shared/names';
  import { shotsIn, spoken } from '../shared/news';
  import TopBar from '../shared/TopBar.svelte';
  import Bunting from './Bunting.svelte';

  interface Props {
    game: Finished;
    /** The game has just ended, and is not merely being looked at again. */
    isFresh: boolean;
  }

  const { game, isFresh }: Props = $props();
  const session = getSession();
  const navigation = getNavigation();
  const { terms, winner, waters, boards, isCelebrated } = $derived(game);
  let largeOwner = $derived(boards.large);
  const result = $derived(t('finished-won', about(terms, winner)));
  const outcome = $derived(
    game.gaveUp
      ? t('finished-gaveUp', about(terms, other(winner)))
      : t('finished-inShots', { shots: game.shots }),
  );

  $effect(() =>
    untrack(() => {
      if (!isFresh) return;
      announcer.say([...game.news.map((item) => spoken(item, terms)), result, outcome].join(' '));
      feelShots(shotsIn(game.news));
      feel(isCelebrated ? 'win' : 'loss');
    }),
  );
</script>

<TwoBoardLayout home={boards.home} large={largeOwner} namesOf={(owner) => boardNames(game, owner)}>
  {#snippet top()}<TopBar {terms} />{/snippet}
  {#snippet board(owner: Side)}
    <WatersBoard
      size={terms.setup.size}
      label={boardNames(game, owner).label}
      scene={{ ...waters[owner], fleet: game.fleets[owner] }}
      freshFrom={waters[owner].shots.length - (isFresh ? shotsIn(game.news, other(owner)).length : 0)}
      isDisabled={owner === boards.own ? undefined : () => true}
      onact={() => (largeOwner = owner)}
      isPassive
    />
  {/snippet}
  {#snippet list(owner: Side)}
    {const { afloat } = $derived(waters[owner])}
    <FleetList
      title={t(afloat.length ? 'battle-stillAfloat' : 'finished-allSunk')}
      fleet={terms.setup.fleet}
      {afloat}
    />
  {/snippet}
  {#snippet status()}
    <div class={['result', { won: isCelebrated }]}>
      <h1 tabindex="-1" {@attach takeFocus}>{result}</h1>
      <p>{outcome} {game.allowedHints ? t('finished-hints', { hints: game.hints }) : ''}</p>
    </div>
  {/snippet}
  {#snippet bar()}
    <button
      class="button"
      onclick={firstClick(() => navigation.open({ kind: 'review', game, shooter: game.viewer }))}
    >
      {t('finished-review')}
    </button>
    <button class="button main" onclick={firstClick(() => session.act({ kind: 'playAgain' }))}>
      {t('finished-playAgain')}
    </button>
  {/snippet}
</TwoBoardLayout>
{#if isFresh && isCelebrated}<Bunting />{/if}

<style>
  .result {
    padding: 3px 8px 4px;
    border: 1px solid var(--line);
    border-radius: var(--round);
    background: var(--card);
  }
  .won {
    border-color: var(--gold);
    background: var(--gold);
    color: #12283c;
    animation: arrive 500ms ease-out;
  }
  h1 {
    font: 700 1.375rem/1.15 var(--display);
  }
  p {
    font-size: 0.8125rem;
  }
  @keyframes arrive {
    from {
      transform: scale(0.7);
    }
    70% {
      transform: scale(1.02);
    }
  }
</style>
