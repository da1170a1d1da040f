<!-- @component How a review opens: three plain sentences and the race, and then who played, who won and both fleets. -->
<script lang="ts" module>
  import type { Side } from '../../bindings';
  import { pageMemory } from '../../frame/pageMemory';

  const keep = pageMemory<{ shooter: Side }>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Finished } from '../../bindings';
  import { other } from '../../board/sides';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import Fleets from '../../progress/Fleets.svelte';
  import { ReviewLoader } from '../../progress/reviewLoader.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { huntRules, titleOf } from '../../words/hunts';
  import { aboutByName, matchText, sideName } from '../../words/names';
  import { rulesName } from '../../words/rules';
  import Findings from './Findings.svelte';
  import RaceChart from './RaceChart.svelte';
  import WhoseShots from './WhoseShots.svelte';

  const { game, firstShooter }: { game: Finished; firstShooter: Side } = $props();
  const kept = keep({ shooter: untrack(() => firstShooter) });
  let shooter = $state(kept.shooter);
  const review = new ReviewLoader(() => [game.id, shooter]);
  const { steps, summary } = $derived(review);
  const { terms, winner } = $derived(game);
  const shots = $derived(game.waters[other(shooter)].shots.length);

  function showShot(by: Side, step: number): void {
    navigation.open({ kind: 'shots', game, shooter: by, step });
  }
</script>

<Page title={t('finished-review')}>
  <section class="stack">
    {#if terms.people.first && terms.people.second}
      <WhoseShots {terms} value={shooter} onchoose={(side) => (shooter = kept.shooter = side)} />
    {/if}
    {#if !shots}
      <p class="card waiting aside">{t('review-noShots')}</p>
    {:else if summary}
      <Findings story={summary.story} {game} {shooter} onpick={showShot} />
    {:else}
      <p class="card waiting aside">{t('review-working', { done: steps.length, all: shots })}</p>
    {/if}
    {#if !terms.isHunt}<RaceChart {game} />{/if}
  </section>
  <section class="stack">
    {#if terms.isHunt}<div>
        <h2>{titleOf(terms)}</h2>
        <p class="aside">{sideName(terms, game.viewer)} · {huntRules(terms)}</p>
      </div>{:else}<div>
        <h2>{t('finished-won', aboutByName(terms, winner))}</h2>
        <p class="aside">
          {matchText(terms, game.boards.home)} · {rulesName(terms)}
          {#if game.gaveUp}· {t('finished-gaveUp', aboutByName(terms, other(winner)))}{/if}
        </p>
      </div>{/if}
    <Fleets {game} />
  </section>
  {#snippet footer()}
    <div class="bar">
      <button class="button main" onclick={() => showShot(shooter, 0)}>{t('review-shotByShot')}</button>
    </div>
  {/snippet}
</Page>

<style>
  /* About as high as the findings, so that the fleets stay where they are. */
  .waiting {
    display: grid;
    place-items: center;
    min-height: 18rem;
    padding: 16px;
    text-align: center;
  }
  h2 {
    font: 700 1.25rem/1.2 var(--display);
  }
</style>
