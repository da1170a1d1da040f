<!-- @component Each side's hits, volley by volley, up to the line that wins. The loser's line is dashed. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { Finished, Side } from '../../bindings';
  import { other } from '../../board/sides';
  import { t } from '../../i18n/text.svelte';
  import { captainName } from '../../words/names';

  const { game }: { game: Finished } = $props();
  const { terms, winner, race } = $derived(game);
  const sides = $derived([other(winner), winner]);
  const volleys = $derived(Math.max(1, race.hits.length - 1));
  const total = (side: Side): number => race.hits.at(-1)?.[side] ?? 0;
  const height = (hits: number): number => 100 - (100 * hits) / race.hitsToWin;
  const line = (side: Side): string =>
    `M${race.hits.map((hits, volley) => `${((100 * volley) / volleys).toFixed(2)} ${height(hits[side]).toFixed(2)}`).join('L')}H100`;
</script>

<figure class="card">
  <figcaption>
    <h2 class="caption">{t('finished-race')}</h2>
    <div class="keys">
      {#each [winner, other(winner)] as side (side)}
        <span class={{ isLoser: side !== winner }} data-colour={colourOf(terms, side)}>
          {t('finished-hitsOf', { name: captainName(terms, side), hits: total(side) })}
        </span>
      {/each}
    </div>
  </figcaption>
  <div class="plot">
    <svg aria-hidden="true">
      <line class="goal" x2="100%" />
      <line x2="100%" y1="100%" y2="100%" />
      {#each sides as side (side)}
        <g class={{ isLoser: side !== winner }} data-colour={colourOf(terms, side)}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path fill="var(--side)" fill-opacity="0.1" d="{line(side)}V100Z" />
            <path class="line" d={line(side)} />
          </svg>
          <circle fill="var(--side)" cx="100%" cy="{height(total(side))}%" r="0.3em" />
        </g>
      {/each}
    </svg>
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto 7rem / minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.45rem 0.8rem 0.65rem;
  }
  figcaption,
  .keys {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    font-size: 0.75rem;
  }
  h2 {
    margin-right: auto;
  }
  span::before {
    display: inline-block;
    width: 1.2em;
    margin-right: 0.15em;
    border-top: 3px solid var(--side);
    vertical-align: middle;
    content: '';
  }
  span.isLoser::before {
    border-top-style: dotted;
  }
  .plot {
    position: relative;
  }
  .plot > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  svg {
    overflow: visible;
  }
  line {
    stroke: var(--line);
    stroke-linecap: butt;
  }
  .goal {
    stroke: var(--idle);
    stroke-dasharray: 2 4;
  }
  .line {
    fill: none;
    stroke: var(--side);
    stroke-width: 0.18em;
    vector-effect: non-scaling-stroke;
  }
  .isLoser .line {
    stroke-dasharray: 0.15em 0.35em;
  }
</style>
