<!-- @component The stars of a battle, what they took, and the way on. After the last battle, everybody cheers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { colourOf } from '../../art/badges';
  import Bunting from '../../art/Bunting.svelte';
  import Seascape from '../../art/Seascape.svelte';
  import Stars from '../../art/Stars.svelte';
  import { LIMITS, type Finished, type VoyageOutcome, type VoyageTerms } from '../../bindings';
  import { takeFocus } from '../../controls/focus';
  import { feel } from '../../feedback/feel';
  import { sail } from '../../frame/sail';
  import Sheet from '../../frame/Sheet.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { announceResult } from '../../progress/announceResult';
  import Course from '../../progress/Course.svelte';
  import FleetBoard from '../../progress/FleetBoard.svelte';
  import Fleets from '../../progress/Fleets.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { about } from '../../words/names';
  import { countText, limitText } from '../../words/voyage';
  import Homecoming from './Homecoming.svelte';
  import LastWord from './LastWord.svelte';

  interface Props {
    game: Finished;
    voyage: VoyageTerms;
    outcome: VoyageOutcome;
    /** The battle has just ended, and is not merely being looked at again. */
    isFresh: boolean;
  }

  const { game, voyage, outcome, isFresh }: Props = $props();
  const { terms, winner, viewer } = $derived(game);
  const { stars, count, next, endsVoyage, allStars } = $derived(outcome);
  const headline = $derived.by(() => {
    if (endsVoyage) return t('voyage-complete');
    if (game.gaveUp) return t('hunt-gaveUp');
    return terms.isHunt ? t('voyage-sunk') : t('finished-won', about(terms, winner));
  });
  const starsText = $derived(t('voyage-stars', { stars, all: LIMITS.stars }));
  const standing = $derived(`${countText(voyage.goal, count)} ${limitText(voyage.goal, stars + 1)}`);
  const verdict = $derived.by(() => {
    if (endsVoyage) return t('voyage-completeAbout');
    if (stars) return standing;
    return next ? '' : t('voyage-oneMoreTry');
  });

  // The heading has the focus, and is read out by itself.
  $effect(() =>
    untrack(() => {
      if (!isFresh) return;
      announceResult(game, session.options.pace, [`${starsText}.`, verdict]);
      feel(stars ? 'win' : 'loss');
    }),
  );
</script>

<Sheet>
  {#snippet sky()}
    <TopBar {terms} />
    <h1 tabindex="-1" {@attach takeFocus}>{headline}</h1>
    <div class={['won', { isFresh }]}><Stars {stars} label={starsText} /></div>
    <p class="verdict">{verdict}</p>
    {#if endsVoyage}<Homecoming {terms} />{:else}<div class="shore"></div>{/if}
  {/snippet}
  {#snippet first()}
    {#if terms.isHunt}
      <div class="board"><FleetBoard {game} owner="second" /></div>
    {:else}
      <Fleets {game} />
    {/if}
  {/snippet}
  {#snippet second()}
    <LastWord {game} />
    {#if endsVoyage}<p class="aside">{standing}</p>{/if}
    {#if terms.isCounted && voyage.number !== null}
      <div>
        <div class="course">
          <Seascape sun={[210, 84]} />
          <Course
            shots={allStars}
            flagAt={LIMITS.voyageStars}
            par={LIMITS.voyageStars}
            colour={colourOf(terms, viewer)}
          />
        </div>
        <p class="aside">{t('voyage')} · {t('voyage-stars', { stars: allStars, all: LIMITS.voyageStars })}</p>
      </div>
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if game.hasReview}
      <button class="button" onclick={() => navigation.open({ kind: 'review', game, shooter: viewer })}>
        {t('finished-review')}
      </button>
    {/if}
    {#if next !== voyage.id}
      <button class={['button', { main: !next }]} onclick={() => sail(voyage.id)}>
        {t('finished-playAgain')}
      </button>
    {/if}
    {#if next}<button class="button main" onclick={() => sail(next)}>{t('voyage-next')}</button>{/if}
  {/snippet}
</Sheet>
{#if isFresh && (stars === LIMITS.stars || endsVoyage)}<Bunting />{/if}

<style>
  h1 {
    margin-top: -4px;
    font: 700 min(3rem, 9.5cqw, 7.5cqh) / 1.1 var(--display);
  }
  .won {
    --star: min(17cqw, 11cqh);
    line-height: 0;
  }
  .isFresh :global(.isWon) {
    animation: pop 420ms calc(150ms + var(--at) * 260ms) ease-out backwards;
  }
  .shore {
    height: calc(0.42 * var(--scene));
  }
  .verdict {
    font-weight: 550;
    text-wrap: balance;
  }
  .board {
    width: min(100%, max(150px, 44cqh));
    margin-inline: auto;
  }
  .course {
    position: relative;
    height: clamp(72px, 20cqh, 170px);
    margin-bottom: 4px;
    border: 1px solid var(--swell);
    border-radius: var(--round);
    isolation: isolate;
  }
  .aside {
    text-align: center;
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.2) rotate(-60deg);
    }
    65% {
      transform: scale(1.3);
    }
  }
</style>
