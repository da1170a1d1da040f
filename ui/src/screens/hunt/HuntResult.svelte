<script lang="ts">
  import { untrack } from 'svelte';
  import { badgeOf, colourOf } from '../../art/badges';
  import Bunting from '../../art/Bunting.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import type { Calendar as Days, Finished, Hunt } from '../../bindings';
  import { takeFocus } from '../../controls/focus';
  import { feel } from '../../feedback/feel';
  import * as hunts from '../../frame/openHunts';
  import TopBar from '../../frame/TopBar.svelte';
  import { today } from '../../i18n/dates';
  import { t } from '../../i18n/text.svelte';
  import { announceResult } from '../../progress/announceResult';
  import Calendar from '../../progress/Calendar.svelte';
  import NewMedals from '../../progress/NewMedals.svelte';
  import { ReviewLoader } from '../../progress/reviewLoader.svelte';
  import Course from '../../progress/Course.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { sideName } from '../../words/names';
  import { luckText, skillText } from '../../words/progress';
  import FleetBoard from './FleetBoard.svelte';
  import ShareButton from './ShareButton.svelte';
  import Sheet from './Sheet.svelte';
  import { headline, outcomeOf, resultToShare, verdict } from './words';

  /** It is fresh if the hunt has just ended. */
  const { game, hunt, isFresh }: { game: Finished; hunt: Hunt; isFresh?: boolean } = $props();
  const { id, terms, viewer, gaveUp, firstTry, code } = $derived(game);
  const waters = $derived(game.waters.second);
  const outcome = $derived(outcomeOf(game));
  const badge = $derived(badgeOf(terms, viewer));
  const sea = $derived(hunt.kind === 'sea' ? hunt : undefined);
  const player = $derived(sea && terms.isCounted ? terms.people[viewer]?.id : undefined);
  const review = new ReviewLoader(() => [id, viewer]);
  const summary = $derived(review.summary);
  let calendar = $state.raw<Days>();
  /** It is news only beside the latest day. */
  const streak = $derived(calendar?.days.at(-1)?.day === sea?.day ? calendar?.streak : 0);
  const shared = $derived(
    summary && (calendar ?? player === undefined) ? resultToShare(outcome, hunt, summary, streak) : undefined,
  );

  async function fetchCalendar(): Promise<void> {
    if (player !== undefined) calendar = await session.ask('calendar', { player, today: today() });
  }

  function playAgain(): Promise<void> {
    return sea ? hunts.startSea(sea.day) : hunts.start({ kind: 'code', text: code ?? '' });
  }

  $effect(() => void fetchCalendar());

  // The heading has the focus, and is read out by itself.
  $effect(() =>
    untrack(() => {
      if (!isFresh) return;
      announceResult(game, session.options.pace, [`${verdict(outcome)}.`]);
      if (!gaveUp) feel('win');
    }),
  );
</script>

<Sheet colour={badge.colour}>
  {#snippet band()}
    <TopBar {terms} />
    <div class="headline">
      <Emblem {badge} />
      <div>
        <h1 tabindex="-1" {@attach takeFocus}>{headline(outcome)}</h1>
        <p>{verdict(outcome)}</p>
      </div>
    </div>
  {/snippet}
  {#snippet first()}
    <div class="card figures stack">
      <div class="track"><Course shots={waters.shots} {terms} /></div>
      <p>
        {#if summary}
          <b>{skillText(summary)}</b> <b>{luckText(summary)}</b>
        {:else}
          {t('review-working', { done: review.steps.length, all: waters.shots.length })}
        {/if}
      </p>
      {#if firstTry}
        <p class="aside">
          {firstTry.shots ? t('hunt-firstTry', { shots: firstTry.shots }) : t('hunt-firstTryGivenUp')}
        </p>
      {:else if game.wasSeen}
        <p class="aside">{t('hunt-wasSeen')}</p>
      {/if}
      {#if sea?.isLate && !firstTry}
        <p class="aside">{t('hunt-wasLate')}</p>
      {/if}
      {#if !terms.isCounted}<p class="aside">{t('players-uncounted')}</p>{/if}
    </div>
    <NewMedals medals={game.medals} {isFresh} />
    {#if calendar && player !== undefined}<Calendar {calendar} {player} />{/if}
    {#if code}
      <div class="stack">
        <button class="button" onclick={() => hunts.makeChallenge()}>{t('challenge-sendBack')}</button>
      </div>
    {/if}
  {/snippet}
  {#snippet second()}
    <section class="stack">
      <h2 class="caption">{sideName(terms, 'second')}</h2>
      <FleetBoard
        size={terms.setup.size}
        label={t('opponentsWaters')}
        colour={colourOf(terms, 'second')}
        scene={{ ...waters, ruledOut: [], latest: [], fleet: game.fleets.second }}
      />
      <button class="button" onclick={playAgain}>{t('finished-playAgain')}</button>
    </section>
  {/snippet}
  {#snippet buttons()}
    <button class="button" onclick={() => navigation.open({ kind: 'review', game, shooter: viewer })}>
      {t('finished-review')}
    </button>
    <ShareButton shareLabel={t('hunt-share')} copyLabel={t('hunt-copy')} text={shared} />
  {/snippet}
</Sheet>
{#if isFresh && !gaveUp}<Bunting />{/if}

<style>
  .headline {
    --emblem: clamp(44px, 8cqh, 96 * var(--unit));
    padding-top: 1cqh;
    text-align: start;
  }
  h1 {
    font: 700 min(3rem, 10cqw, 8cqh) / 1.1 var(--display);
  }
  .figures {
    padding: 10px 14px;
  }
  .track {
    height: calc(48 * var(--unit));
  }
  .figures p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0 1em;
    text-align: center;
  }
</style>
