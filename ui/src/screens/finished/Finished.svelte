<!-- @component Who won and by how much, over both fleets. Both are in view at once, until a tap enlarges them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Bunting from '../../art/Bunting.svelte';
  import Seascape from '../../art/Seascape.svelte';
  import type { Finished } from '../../bindings';
  import { other } from '../../board/sides';
  import { takeFocus } from '../../controls/focus';
  import { feel } from '../../feedback/feel';
  import HeadStartRow from '../../frame/HeadStartRow.svelte';
  import SendLetter from '../../frame/SendLetter.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { announceResult } from '../../progress/announceResult';
  import FleetBoard from '../../progress/FleetBoard.svelte';
  import NewMedals from '../../progress/NewMedals.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { about, sideName } from '../../words/names';
  import Captain from './Captain.svelte';
  import LessonsRow from './LessonsRow.svelte';
  import { bestText, marginText, notesText } from './words';

  interface Props {
    game: Finished;
    /** The game has just ended, and is not merely being looked at again. */
    isFresh: boolean;
  }

  const { game, isFresh }: Props = $props();
  const { terms, winner, boards, isCelebrated, nextOpponent, letter } = $derived(game);
  const notes = $derived(notesText(game));
  let areEnlarged = $state(false);

  const go = (kind: 'playAgain' | 'nextOpponent') => (): unknown => session.act({ go: { kind } });

  // The heading has the focus, and is read out by itself.
  $effect(() =>
    untrack(() => {
      if (!isFresh) return;
      const shots = game.gaveUp ? '' : t('finished-inShots', game);
      announceResult(game, session.options.pace, [marginText(game), shots, notes, bestText(game, isFresh)]);
      feel(isCelebrated ? 'win' : 'loss');
    }),
  );
</script>

<div class="result">
  <div class="scroller">
    <div class="sky">
      <Seascape sun={[400, 110]} />
      <TopBar {terms} />
      <h1 class="has-name" tabindex="-1" {@attach takeFocus}>{t('finished-won', about(terms, winner))}</h1>
      <p>{marginText(game)}</p>
    </div>
    <div class={['fleets at-sea', { areEnlarged }]}>
      <div class="sides">
        {#each [other(boards.home), boards.home] as side (side)}
          <section>
            <Captain {game} {side} {isFresh} /><FleetBoard
              {game}
              owner={side}
              ontap={(isSmall) => (areEnlarged = !areEnlarged && isSmall)}
            />
          </section>
        {/each}
      </div>
    </div>
    <div class="more at-sea">
      {#if letter}<p class="to-send">{t('duel-about-result', { name: sideName(terms, 'second') })}</p>{/if}
      <NewMedals medals={game.medals} {isFresh} />
      {#if session.view.headStart.chosen ?? session.view.headStart.offer}
        <div class="card"><HeadStartRow /></div>
      {/if}
      {#if game.studied !== null}<LessonsRow player={game.studied} />{/if}
      {#if notes}<p class="aside">{notes}</p>{/if}
    </div>
  </div>
  <div class="bar">
    {#if terms.way === 'ownBoards'}
      <button class="button" onclick={() => session.act({ move: { kind: 'takeBack' } })}>
        {t('placing-undo')}
      </button>
    {/if}
    <button class="button" onclick={() => navigation.open({ kind: 'review', game, shooter: game.viewer })}>
      {t('finished-review')}
    </button>
    <button class={['button', { main: !nextOpponent && !letter }]} onclick={go('playAgain')}>
      {t('finished-playAgain')}
    </button>
    {#if nextOpponent}
      <button class="button main" onclick={go('nextOpponent')}>{t('finished-nextOpponent')}</button>
    {/if}
    {#if letter}<SendLetter {letter} />{/if}
  </div>
</div>
{#if isFresh && isCelebrated}<Bunting />{/if}

<style>
  .result {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .scroller {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    container-type: size;
  }
  .sky {
    --scene: clamp(48px, 20cqh - 60px, 120px);
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding-bottom: calc(0.46 * var(--scene));
  }
  h1 {
    margin-top: auto;
    font: 700 min(3.25rem, 11cqw, 6cqh + 0.1rem) / 1.1 var(--display);
  }
  .sky p {
    margin-bottom: auto;
    font-size: min(0.875rem, 5cqw);
    font-weight: 550;
  }
  .fleets {
    flex: 99 0 clamp(min(100cqh - 104px, 300px), 100cqh - 200 * var(--unit), 380 * var(--unit));
    max-height: 132cqw;
    padding: 0 var(--gap);
    container-type: size;
  }
  .sides {
    --board: min(50cqh - var(--gap) / 2 - 2px, 64cqw);
    --captain: min(100cqw - var(--board) - var(--gap), var(--board));
    display: grid;
    place-content: center;
    gap: var(--gap);
    height: 100%;
  }
  section {
    display: flex;
    gap: inherit;
  }
  section > :global(:first-child) {
    width: var(--captain);
  }
  section > :global(:last-child) {
    width: var(--board);
  }
  section:last-child {
    flex-direction: row-reverse;
  }
  /* The boards then face each other, with their captains on the flanks. */
  @container (min-aspect-ratio: 7/5) {
    .sides {
      --board: min(100cqh - 4px, max(32cqw, 50cqw - 170 * var(--unit)));
      --captain: min(50cqw - var(--board) - 1.5 * var(--gap), 0.7 * var(--board));
      grid-auto-flow: column;
    }
  }
  .areEnlarged {
    flex-basis: 200cqmin;
    max-height: none;
  }
  .areEnlarged .sides {
    --board: min(100cqw, 50cqh - var(--gap));
  }
  .areEnlarged section > :global(:first-child) {
    display: none;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(6 * var(--unit));
    padding: calc(6 * var(--unit)) var(--gap);
  }
  .more > :global(*) {
    flex: 0 1 24rem;
  }
  .more > .to-send {
    flex-basis: 100%;
    font-weight: 600;
  }
  .to-send,
  .aside {
    align-self: center;
    text-align: center;
  }
  .bar {
    padding-inline: var(--gap);
  }
  .bar > :global(button) {
    flex-basis: min-content;
    min-width: auto;
  }
</style>
