<!-- @component A player's streak, and the days that can be hunted. They can be tapped if the player is the chosen one. -->
<script lang="ts">
  import type { Calendar, CalendarDay, PlayerId } from '../bindings';
  import Icon from '../controls/Icon.svelte';
  import * as hunts from '../frame/openHunts';
  import { dayText, weekdayOf } from '../i18n/dates';
  import { t } from '../i18n/text.svelte';
  import { session } from '../session/session.svelte';
  import { againstPar, seaRules } from '../words/hunts';

  const { calendar, player }: { calendar: Calendar; player: PlayerId } = $props();
  const { days, streak } = $derived(calendar);
  const isChosen = $derived(session.view.chosen.first.id === player);
  const week = $derived(days.slice(0, 7).sort((one, other) => weekdayOf(one.day) - weekdayOf(other.day)));

  const signed = (by: number): string => (by > 0 ? `+${by}` : by < 0 ? `−${-by}` : '0');

  function label({ day, result }: CalendarDay): string {
    const outcome = result?.shots
      ? [t('shots', { shots: result.shots }), againstPar(result.shots, result.par)]
      : [t(result ? 'hunt-givenUp' : 'calendar-open')];
    return `${dayText(day, 'full')}: ${[...outcome, ...(result?.isLate ? [t('hunt-late')] : [])].join(', ')}`;
  }
</script>

<section class="stack">
  <div class="heading">
    <h2>
      {#if streak}<Icon name="flame" />{t('calendar-streak', { days: streak })}{:else}{t(
          'calendar-title',
        )}{/if}
    </h2>
    <p class="aside">{t('calendar-tomorrow', { rules: seaRules(calendar.tomorrow) })}</p>
  </div>
  <div class="days">
    {#each week as { day } (day)}<span class="caption" aria-hidden="true">
        {dayText(day, 'weekday')}
      </span>{/each}
    {#each days as entry, at (entry.day)}
      {const { day, result } = $derived(entry)}
      <button
        aria-current={at === days.length - 1 ? 'date' : undefined}
        style:grid-column={weekdayOf(day) + 1}
        disabled={!isChosen}
        onclick={() => hunts.openDay(entry)}
      >
        <span class="unseen">{label(entry)}</span>
        <span
          aria-hidden="true"
          class={[
            'day',
            result && 'isDone',
            { isLate: result?.isLate, isUnder: result?.shots && result.shots < result.par },
          ]}
        >
          <span class="date">
            {!result && (!at || day.endsWith('-01')) ? dayText(day, 'short') : Number(day.slice(8))}
          </span>
          {#if result}<b>{result.shots ? signed(result.shots - result.par) : '×'}</b>{/if}
        </span>
      </button>
    {/each}
  </div>
  {#if days.some(({ result }) => result)}<p class="aside">{t('calendar-key')}</p>{/if}
</section>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 4px;
    font: 700 1.125rem/1.2 var(--display);
  }
  h2 > :global(svg) {
    color: var(--sight);
    fill: var(--gold);
  }
  /* Seven fingers are wider than a small phone's page, so it reaches into the margins. */
  section {
    --bleed: min(0px, (100% - 7 * var(--tap)) / 2);
    margin-inline: var(--bleed);
    padding-inline: calc(-1 * var(--bleed));
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    margin-inline: var(--bleed);
    text-align: center;
  }
  .caption {
    font-size: calc(12 * var(--unit));
    letter-spacing: 0;
    text-transform: none;
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
  }
  .day {
    display: grid;
    place-content: center;
    width: calc(40 * var(--unit));
    height: calc(40 * var(--unit));
    overflow: hidden;
    border-radius: calc(8 * var(--unit));
    background: var(--card);
    color: var(--muted);
    font-size: calc(12 * var(--unit));
    line-height: 1.05;
  }
  [aria-current] .day {
    outline: 2px solid var(--sight);
    outline-offset: 1px;
  }
  .isDone {
    border: 1.5px solid var(--idle);
    background: #cbe5ef;
    color: #12283c;
  }
  b {
    font-size: calc(15 * var(--unit));
  }
  .isUnder {
    border-color: var(--sight);
    border-radius: 50%;
    background: var(--gold);
  }
  .isLate {
    border: 2px dashed #12283c;
  }
</style>
