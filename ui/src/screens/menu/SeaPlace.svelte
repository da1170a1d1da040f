<!-- @component Today's sea, and the days before it. The boat shows how far today has come. -->
<script lang="ts">
  import { personBadge } from '../../art/badges';
  import type { Calendar as Days, Menu } from '../../bindings';
  import * as hunts from '../../frame/openHunts';
  import { dayText, today } from '../../i18n/dates';
  import { t } from '../../i18n/text.svelte';
  import Calendar from '../../progress/Calendar.svelte';
  import Course from '../../progress/Course.svelte';
  import { session } from '../../session/session.svelte';
  import { againstPar, seaRules } from '../../words/hunts';
  import Place from './Place.svelte';

  /** Where the flag stands until the day's par is known. */
  const USUAL_PAR = 45;

  const { menu, calendar }: { menu: Menu; calendar?: Days } = $props();
  const player = $derived(session.view.chosen.first);
  const day = $derived(calendar?.days.at(-1));
  const result = $derived(day?.result);
  const begun = $derived(
    menu.unfinished.find(
      ({ terms: { hunt, people } }) =>
        hunt?.kind === 'sea' && hunt.day === today() && people.first?.id === player.id,
    ),
  );
  const par = $derived(result?.par ?? (begun?.terms.hunt?.kind === 'sea' ? begun.terms.hunt.par : undefined));
  const shots = $derived(result ? (result.shots ?? 0) : begun?.stage.kind === 'hunt' ? begun.stage.shots : 0);
  const about = $derived.by(() => {
    if (!result) return [dayText(today(), 'short'), calendar && seaRules(calendar.today)];
    return result.shots ? [t('shots', { shots }), againstPar(shots, result.par)] : [t('hunt-givenUp')];
  });
  const action = $derived(
    result ? (day?.isKept ? 'hunt-seeResult' : 'finished-playAgain') : shots ? 'menu-continue' : 'menu-start',
  );
</script>

<Place title={t('todaysSea')} about={about.filter(Boolean).join(' · ')}>
  {#snippet foreground()}
    <Course {shots} {par} flagAt={par ?? USUAL_PAR} colour={personBadge(player.look).colour} />
  {/snippet}
  {#if calendar}<Calendar {calendar} player={player.id} />{/if}
  {#snippet buttons()}
    <button class="button main" onclick={() => (day ? hunts.openDay(day) : hunts.startSea(today()))}>
      {t(action)}
    </button>
  {/snippet}
</Place>
