<script lang="ts">
  import { session } from '../../app/session.svelte';
  import { commands, type Statistics } from '../../bindings';
  import { decimal, t } from '../../i18n/text';
  import Compass from '../shared/Compass.svelte';
  import { rulesName } from '../shared/messages';
  import Page from '../shared/Page.svelte';
  import HeatMap from './HeatMap.svelte';
  import PastGames from './PastGames.svelte';
  import Trend from './Trend.svelte';

  const text = $derived(t().stats);
  let stats = $state.raw<Statistics>();
  void session.ask(commands.stats()).then(async (answer) => {
    stats = answer;
    // Reading the file may have set it aside, which the player must be told.
    await session.open();
  });
</script>

<Page title={t().statistics}>
  {#if stats?.totals.games === 0}
    <div class="empty">
      <Compass />
      <p>{text.empty}</p>
    </div>
  {:else if stats}
    {const { totals, rows, trend, maps, games } = $derived(stats)}
    <section class="stack">
      <dl>
        {#each ['games', 'wins', 'streak', 'bestStreak'] as const as total (total)}
          <div class="card">
            <dt class="aside">{text[total]}</dt>
            <dd>{totals[total]}</dd>
          </div>
        {/each}
      </dl>
      {#if totals.twoPlayerGames}<p class="aside">{text.againstComputer(totals.twoPlayerGames)}</p>{/if}
    </section>
    {#if trend.length}<Trend wins={trend} />{/if}
    {#if rows.length}
      <section class="stack">
        <h2 class="caption">{text.byLevel}</h2>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (with large text it scrolls, by keyboard too) -->
        <div class="card sheet" role="region" aria-label={text.byLevel} tabindex="0">
          <table>
            <thead>
              <tr>
                {#each [text.opponent, text.won, text.best, text.mean] as heading (heading)}
                  <th scope="col">{heading}</th>
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each rows as row, at (at)}
                <tr>
                  <th scope="row">{t().levels[row.level]} <span class="aside">{rulesName(row)}</span></th>
                  <td>{row.wins}/{row.games}</td>
                  <td>{row.fewestShots ?? '–'}</td>
                  <td>{row.meanShotsInTenths === null ? '–' : decimal(row.meanShotsInTenths / 10)}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
        <p class="aside">{text.shotsNote}</p>
      </section>
    {/if}
    {#if maps}
      <section class="stack">
        <div class="maps">
          <HeatMap title={text.hiding} size={maps.size} shares={maps.hiding} />
          <HeatMap title={text.firstShots} size={maps.size} shares={maps.firstShots} />
        </div>
        <p class="aside">{text.mapsNote(maps.games, maps.size)}</p>
      </section>
    {/if}
    <PastGames {games} />
  {/if}
</Page>

<style>
  .empty {
    display: grid;
    grid-template-rows: min(10rem, 40cqh) auto;
    gap: 16px;
    padding-top: 14cqh;
    color: var(--muted);
    text-align: center;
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
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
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
</style>
