<script lang="ts" module>
  import type { Calendar as Days, PlayerId, Profile, Statistics } from '../../bindings';
  import { pageMemory } from '../../frame/pageMemory';

  /** The way back from a review leads to the same figures, drawn at once so that the place is kept too. */
  const keep = pageMemory<{
    player: PlayerId;
    stats?: Statistics;
    calendar?: Days;
  }>();
</script>

<script lang="ts">
  import { personBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import Choice from '../../controls/Choice.svelte';
  import LinkRow from '../../controls/LinkRow.svelte';
  import Page from '../../frame/Page.svelte';
  import { today } from '../../i18n/dates';
  import { decimal, t } from '../../i18n/text.svelte';
  import Calendar from '../../progress/Calendar.svelte';
  import HeatMap from '../../progress/HeatMap.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { nameText } from '../../words/names';
  import { rulesInFull, rulesName } from '../../words/rules';
  import Medals from './Medals.svelte';
  import PastGames from './PastGames.svelte';
  import PastHunts from './PastHunts.svelte';
  import Scores from './Scores.svelte';
  import Trend from './Trend.svelte';

  const FIGURES = ['games', 'wins', 'streak', 'bestStreak'] as const;
  const kept = keep({ player: session.view.chosen.first.id });
  let stats = $state.raw(kept.stats);
  let calendar = $state.raw(kept.calendar);
  let wanted = $state(kept.player);
  const players = $derived(session.view.players);
  const profileOf = (player: PlayerId): Profile | undefined => players.find(({ id }) => id === player);
  const player = $derived((profileOf(wanted) ?? players[0])?.id ?? wanted);
  const noticeCount = $derived(session.view.notices.length);

  // A notice may tell that the data was mended, and the figures are then others.
  $effect(() => {
    void noticeCount;
    kept.player = player;
    void fetchStatistics(player);
  });

  async function fetchStatistics(asked: PlayerId): Promise<void> {
    // Drawn together, so that nothing moves once the page is up.
    const answers = [
      await session.ask('statistics', { player: asked }),
      await session.ask('calendar', { player: asked, today: today() }),
    ] as const;
    if (asked === player) [stats, calendar] = [kept.stats, kept.calendar] = answers;
  }

  async function openLessons(): Promise<void> {
    const lessons = await session.ask('lessons', { player });
    if (lessons && navigation.page?.kind === 'statistics') navigation.open({ kind: 'lessons', lessons });
  }
</script>

{#snippet figures(title: string, values: Partial<Record<(typeof FIGURES)[number], number | null>>)}
  {#if values.games}
    <section class="stack">
      <h2 class="caption">{title}</h2>
      <dl>
        {#each FIGURES.filter((figure) => typeof values[figure] === 'number') as figure (figure)}
          <div class="card">
            <dt class="aside">{t(`statistics-${figure}`)}</dt>
            <dd>{values[figure]}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/if}
{/snippet}

<Page title={t('statistics')}>
  {#if players.length > 1}
    <section class="players">
      <Choice
        label={t('statistics-whose')}
        values={players.map(({ id }) => id)}
        nameOf={(id) => nameText(profileOf(id)?.name ?? { kind: 'guest' })}
        value={player}
        onchoose={(id) => (wanted = id)}
      >
        {#snippet picture(id: PlayerId)}<Emblem badge={personBadge(profileOf(id)?.look)} />{/snippet}
      </Choice>
    </section>
  {/if}
  {#if stats}
    <Medals medals={stats.medals} />
    {const { scores, totals, rows, trend, maps } = $derived(stats)}
    {const games = $derived(totals.games - totals.twoPlayerGames)}
    {@render figures(t('statistics-againstComputer'), { ...totals, games })}
    {@render figures(t('statistics-againstPeople'), {
      games: totals.twoPlayerGames,
      wins: stats.winsAgainstPeople,
    })}
    {#if scores.length}<Scores player={stats.player} {scores} onreset={() => fetchStatistics(player)} />{/if}
    {#if trend.length}<Trend wins={trend} />{/if}
    {#if rows.length}
      <section class="stack">
        <h2 class="caption">{t('statistics-byLevel')}</h2>
        <div class="card sheet">
          <table>
            <thead>
              <tr>
                {#each [t('statistics-opponent'), t('statistics-won'), t('statistics-best'), t('statistics-mean')] as heading (heading)}
                  <th scope="col">{heading}</th>
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each rows as row, at (at)}
                <tr>
                  <th scope="row">
                    {t(`levels-${row.level}`)}
                    <span class="aside">
                      {(row.rulesName ?? row.preset) ? rulesName(row) : rulesInFull(row.setup)}
                    </span>
                  </th>
                  <td>{row.wins}/{row.games}</td>
                  <td>{row.fewestShots ?? '–'}</td>
                  <td>{row.meanShotsInTenths === null ? '–' : decimal(row.meanShotsInTenths / 10)}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
        <p class="aside">{t('statistics-shotsNote')}</p>
      </section>
    {/if}
    {#if maps}
      <section class="stack">
        <div class="maps">
          <HeatMap title={t('statistics-hiding')} size={maps.size} shares={maps.hiding} />
          <HeatMap
            title={t('statistics-firstShots', { shots: maps.shotsCounted })}
            size={maps.size}
            shares={maps.firstShots}
          />
        </div>
        <p class="aside">{t('statistics-mapsNote', { games: maps.games, size: maps.size })}</p>
      </section>
    {/if}
    {#if stats.isStudied}
      <section>
        <div class="card"><LinkRow icon="eye" name={t('lessons-title')} onclick={openLessons} /></div>
      </section>
    {/if}
    {#if stats.games.games.length}<PastGames games={stats.games} player={stats.player.id} />{/if}
    {#if calendar && stats.hunts.games.length}<Calendar {calendar} player={stats.player.id} />{/if}
    {#if stats.hunts.games.length}<PastHunts hunts={stats.hunts} player={stats.player.id} />{/if}
  {/if}
</Page>

<style>
  .players {
    --emblem: calc(30 * var(--unit));
    column-span: all;
  }
  dl,
  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    gap: 8px;
  }
  dl div {
    padding: 8px 14px;
  }
  dd {
    font: 700 1.75rem/1.15 var(--display);
  }
  .sheet {
    container-type: inline-size;
  }
  table {
    text-align: end;
  }
  th,
  td {
    padding: 6px 12px 6px 0;
  }
  thead th {
    color: var(--muted);
    font-size: 0.75rem;
    text-align: end;
  }
  tr > th:first-child {
    padding-left: 14px;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  /* With large text, the opponent gets a line of its own above the figures. */
  /* A text zoom widens `ch`, and not `rem`. */
  @container (max-width: 28.5ch) {
    tr {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
    tr > th:first-child {
      grid-column: 1 / -1;
    }
  }
</style>
