<script lang="ts">
  import { untrack } from 'svelte';
  import { badgeOf } from '../../art/badges';
  import Bunting from '../../art/Bunting.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import Swell from '../../art/Swell.svelte';
  import type { Finished } from '../../bindings';
  import { takeFocus } from '../../controls/focus';
  import Icon from '../../controls/Icon.svelte';
  import { feel } from '../../feedback/feel';
  import HeadStartRow from '../../frame/HeadStartRow.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { announceResult } from '../../progress/announceResult';
  import Fleets from '../../progress/Fleets.svelte';
  import NewMedals from '../../progress/NewMedals.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { about } from '../../words/names';
  import LessonsRow from './LessonsRow.svelte';
  import RaceChart from '../review/RaceChart.svelte';
  import { bestText, marginText, shotsText } from './words';

  interface Props {
    game: Finished;
    /** The game has just ended, and is not merely being looked at again. */
    isFresh: boolean;
  }

  const { game, isFresh }: Props = $props();
  const { terms, winner, isCelebrated } = $derived(game);
  const badge = $derived(badgeOf(terms, winner));
  const best = $derived(bestText(game, isFresh));

  // The heading has the focus, and is read out by itself.
  $effect(() =>
    untrack(() => {
      if (!isFresh) return;
      announceResult(game, session.options.pace, [marginText(game), shotsText(game), best]);
      feel(isCelebrated ? 'win' : 'loss');
    }),
  );
</script>

<div class={['result', { isFresh }]}>
  <div class="verdict on-colour" data-colour={badge.colour}>
    <TopBar {terms} />
    <div class="headline">
      <Emblem {badge} mood="glad" />
      <div>
        <h1 class="has-name" tabindex="-1" {@attach takeFocus}>{t('finished-won', about(terms, winner))}</h1>
        <p>{marginText(game)}</p>
      </div>
    </div>
    <div class="shore"><Swell /></div>
  </div>
  <div class="story">
    <RaceChart {game} />
    <NewMedals medals={game.medals} {isFresh} />
    {#if session.view.headStart.chosen ?? session.view.headStart.offer}<div class="card">
        <HeadStartRow />
      </div>{/if}
    {#if game.studied !== null}<LessonsRow player={game.studied} />{/if}
    {#if best || shotsText(game)}
      <p class={['figures card', { isNew: isFresh && game.best?.isNew }]}>
        {#if best}<Icon name="star" />{/if}
        <span>
          {#if best}<b>{best}</b>{/if} <span class="aside">{shotsText(game)}</span>
        </span>
      </p>
    {/if}
  </div>
  <div class="boards"><Fleets {game} /></div>
  <div class="bar">
    <button class="button" onclick={() => navigation.open({ kind: 'review', game, shooter: game.viewer })}>
      {t('finished-review')}
    </button>
    <button class="button main" onclick={() => session.act({ go: { kind: 'playAgain' } })}>
      {t('finished-playAgain')}
    </button>
  </div>
</div>
{#if isFresh && isCelebrated}<Bunting />{/if}

<style>
  .result {
    --largest-fleet: max(8rem, 100cqh - 26.5rem);
    display: grid;
    grid-template:
      'verdict' minmax(min-content, 2fr) 'story' minmax(min-content, 2.3fr)
      'boards' auto 'bar' auto / minmax(0, 1fr);
    gap: calc(var(--gap) / 2);
    height: 100%;
    overflow-y: auto;
  }
  .verdict {
    display: grid;
    grid-area: verdict;
    grid-template: 'top' auto 'winner' 1fr 'shore' 16px / minmax(0, 1fr);
    padding: 0 var(--gap);
  }
  .headline {
    --emblem: clamp(44px, 10cqh, 120 * var(--unit));
    padding-bottom: 0.4rem;
  }
  .isFresh .headline > :global(svg) {
    animation: arrive 500ms ease-out;
  }
  h1 {
    font: 700 min(3rem, 9cqw, 7cqh) / 1.1 var(--display);
  }
  .headline p {
    font-size: 0.875rem;
  }
  .shore {
    margin: 0 calc(-1 * var(--gap)) -1px;
    color: var(--paper);
  }
  .story,
  .boards,
  .bar {
    padding-inline: var(--gap);
  }
  .story {
    display: grid;
    grid-area: story;
    grid-template: 1fr / minmax(0, 1fr);
    gap: calc(var(--gap) * 0.75);
  }
  .figures {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding: 0.3rem 0.7rem;
    font-size: 0.8125rem;
  }
  .isNew {
    --muted: #12283c;
    border-color: var(--gold);
    background: var(--gold);
    color: #12283c;
  }
  .boards {
    grid-area: boards;
    padding-top: calc(var(--gap) / 2);
  }
  .bar {
    grid-area: bar;
  }
  .main {
    flex-grow: 2;
  }

  @media (min-height: 740px) and (max-aspect-ratio: 6/5) {
    .headline {
      flex-direction: column;
      text-align: center;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .result {
      --largest-fleet: max(7rem, 76cqh - 5.5rem);
      grid-template:
        'verdict verdict' minmax(min-content, 1fr)
        'boards story' minmax(min-content, 2fr)
        'boards bar' auto / minmax(0, 1fr) min(30rem, max(15rem, 32cqw), 50cqw);
      column-gap: 0;
    }
    .boards {
      align-self: center;
      padding-bottom: var(--gap);
    }
    .story,
    .bar {
      padding-left: 0;
    }
  }
  @media (min-aspect-ratio: 6/5) and (max-height: 519px) {
    .verdict {
      grid-template: 'winner top' 1fr 'shore shore' 14px / minmax(0, 3fr) minmax(0, 2fr);
      padding-top: 4px;
    }
    .headline {
      grid-area: winner;
      padding: 0;
    }
    .shore {
      grid-area: shore;
    }
  }
  @keyframes arrive {
    from {
      transform: scale(0.3) rotate(-30deg);
    }
    65% {
      transform: scale(1.15) rotate(5deg);
    }
  }
</style>
