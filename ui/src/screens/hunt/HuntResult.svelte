<script lang="ts">
  import { untrack } from 'svelte';
  import Bunting from '../../art/Bunting.svelte';
  import type { Calendar as Days, Finished, Hunt } from '../../bindings';
  import { takeFocus } from '../../controls/focus';
  import { feel } from '../../feedback/feel';
  import * as hunts from '../../frame/openHunts';
  import Sheet from '../../frame/Sheet.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { today } from '../../i18n/dates';
  import { t } from '../../i18n/text.svelte';
  import { announceResult } from '../../progress/announceResult';
  import Calendar from '../../progress/Calendar.svelte';
  import NewMedals from '../../progress/NewMedals.svelte';
  import Course from '../../progress/Course.svelte';
  import { courseOf } from '../../progress/courses';
  import FleetBoard from '../../progress/FleetBoard.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import ShareButton from '../../frame/ShareButton.svelte';
  import { headline, notesText, outcomeOf, resultToShare, verdict } from './words';

  /** It is fresh if the hunt has just ended. */
  const { game, hunt, isFresh }: { game: Finished; hunt: Hunt; isFresh?: boolean } = $props();
  const { terms, viewer, gaveUp, code } = $derived(game);
  const outcome = $derived(outcomeOf(game));
  const notes = $derived(notesText(game));
  const sea = $derived(hunt.kind === 'sea' ? hunt : undefined);
  const player = $derived(sea && terms.isCounted ? terms.people[viewer]?.id : undefined);
  let calendar = $state.raw<Days>();
  /** It is news only beside the latest day. */
  const streak = $derived(calendar?.days.at(-1)?.day === sea?.day ? calendar?.streak : 0);
  const shared = $derived(
    (calendar ?? player === undefined) ? resultToShare(outcome, hunt, streak) : undefined,
  );

  async function fetchCalendar(): Promise<void> {
    if (player !== undefined) calendar = await session.ask('calendar', { player, today: today() });
  }

  function playAgain(): Promise<boolean> {
    return sea
      ? hunts.startSea(sea.day)
      : navigation.go({ kind: 'message', text: code ?? '', despiteFlaw: false });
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

<Sheet>
  {#snippet sky()}
    <TopBar {terms} />
    <h1 tabindex="-1" {@attach takeFocus}>{headline(outcome)}</h1>
    <p class="verdict">{verdict(outcome)}</p>
    <div class="course"><Course {...courseOf(game)} /></div>
  {/snippet}
  {#snippet first()}
    <div class="board"><FleetBoard {game} owner="second" /></div>
  {/snippet}
  {#snippet second()}
    <NewMedals medals={game.medals} {isFresh} />
    {#if notes}<p class="aside">{notes}</p>{/if}
    {#if calendar && player !== undefined}<Calendar {calendar} {player} />{/if}
    {#if code}
      <button class="button" onclick={() => navigation.go({ kind: 'newDuel' })}>{t('duel-new')}</button>
    {/if}
    <button class="button" onclick={playAgain}>{t('finished-playAgain')}</button>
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
  h1 {
    margin-top: -4px;
    font: 700 min(3rem, 9.5cqw, 7.5cqh) / 1.1 var(--display);
  }
  .verdict {
    font-weight: 550;
  }
  .course {
    max-width: 40rem;
    height: var(--scene);
    margin-inline: auto;
  }
  .board {
    width: var(--board);
    margin-inline: auto;
  }
  .aside {
    text-align: center;
  }
</style>
