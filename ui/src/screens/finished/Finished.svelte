<script lang="ts">
  import { untrack } from 'svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { session } from '../../app/session.svelte';
  import type { Finished, Side } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import { other } from '../../board/sides';
  import TwoBoardLayout from '../../board/TwoBoardLayout.svelte';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { takeFocus } from '../../controls/focus';
  import { firstClick } from '../../controls/taps.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { feel, feelNews } from '../../feedback/feel';
  import { playerName, t } from '../../i18n/text';
  import { resultText } from '../shared/messages';
  import { shotsIn, spoken } from '../shared/news';
  import TopBar from '../shared/TopBar.svelte';
  import Bunting from './Bunting.svelte';

  interface Props {
    game: Finished;
    /** The game has just ended, and is not merely being looked at again. */
    isFresh: boolean;
  }

  const { game, isFresh }: Props = $props();
  const { terms, winner, waters } = $derived(game);
  const text = $derived(t().finished);
  const isSolo = $derived(terms.mode.kind === 'computer');
  const isCelebrated = $derived(!isSolo || winner === 'first');
  /** The boards stay where they stood in the battle. */
  const homeOwner: Side = $derived(terms.mode.kind === 'passAndPlay' ? winner : 'first');
  let largeOwner = $derived(isSolo ? 'second' : other(winner));

  const outcome = $derived.by(() => {
    if (!game.gaveUp) return text.inShots(waters[other(winner)].shots.length);
    return isSolo ? text.youGaveUp : text.gaveUp(playerName(terms, other(winner)));
  });

  $effect(() =>
    untrack(() => {
      if (!isFresh) return;
      announcer.say([...game.news.map((item) => spoken(item, terms)), resultText(game), outcome].join(' '));
      feelNews(game.news);
      feel(isCelebrated ? 'win' : 'loss');
    }),
  );

  const labelOf = (owner: Side): string => (owner === homeOwner ? t().yourFleet : t().opponentsWaters);
  const captionOf = (owner: Side): string => (isSolo ? labelOf(owner) : playerName(terms, owner));
</script>

{#snippet board(owner: Side)}
  <WatersBoard
    size={terms.setup.size}
    label={isSolo ? labelOf(owner) : `${labelOf(owner)}: ${captionOf(owner)}`}
    scene={{ ...waters[owner], fleet: game.fleets[owner] }}
    freshFrom={waters[owner].shots.length - (isFresh ? shotsIn(game.news, other(owner)).length : 0)}
    isDisabled={owner === homeOwner ? undefined : () => true}
    onact={() => (largeOwner = owner)}
    isPassive
  />
{/snippet}

<TwoBoardLayout
  captions={{ home: captionOf(homeOwner), away: captionOf(other(homeOwner)) }}
  large={largeOwner === homeOwner ? 'home' : 'away'}
>
  {#snippet top()}<TopBar {terms} />{/snippet}
  {#snippet home()}{@render board(homeOwner)}{/snippet}
  {#snippet away()}{@render board(other(homeOwner))}{/snippet}
  {#snippet list(place: 'home' | 'away')}
    {const afloat = $derived(waters[place === 'home' ? homeOwner : other(homeOwner)].afloat)}
    <FleetList
      title={afloat.length ? t().battle.stillAfloat : text.allSunk}
      fleet={terms.setup.fleet}
      {afloat}
    />
  {/snippet}
  {#snippet status()}
    <div class={['result', { won: isCelebrated }]}>
      <h1 tabindex="-1" {@attach takeFocus}>{resultText(game)}</h1>
      <p>{outcome} {isSolo ? text.hints(game.hints) : ''}</p>
    </div>
  {/snippet}
  {#snippet bar()}
    <button
      class="button"
      onclick={firstClick(() =>
        navigation.open({ kind: 'review', game, shooter: isSolo ? 'first' : winner }),
      )}
    >
      {text.review}
    </button>
    <button class="button main" onclick={firstClick(() => session.act({ kind: 'playAgain' }))}>
      {text.playAgain}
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
