<!-- @component The chart of the voyage, with the player's boat on it. It opens where the boat is. -->
<script lang="ts">
  import { personBadge } from '../../../art/badges';
  import Boat from '../../../art/Boat.svelte';
  import Stars from '../../../art/Stars.svelte';
  import { LIMITS, type Menu } from '../../../bindings';
  import { takeFocus } from '../../../controls/focus';
  import { room } from '../../../controls/room.svelte';
  import TopBar from '../../../frame/TopBar.svelte';
  import { t } from '../../../i18n/text.svelte';
  import { session } from '../../../session/session.svelte';
  import Buoy from './Buoy.svelte';
  import ChartSea from './ChartSea.svelte';
  import Harbour from './Harbour.svelte';
  import { routeOf } from './route';

  const { menu }: { menu: Menu } = $props();
  const { boat, stars, puzzles } = $derived(menu.voyage);
  let width = $state(0);
  const route = $derived(routeOf(menu.voyage, width, room.unit));
  const next = $derived(
    route.waters.flatMap(({ moorings }) => moorings).find(({ stop }) => stop.number === boat),
  );

  /** Again whenever the chart is laid out anew. */
  function bringIntoView(boat: Element): void {
    void width;
    queueMicrotask(() => boat.scrollIntoView({ block: next ? 'center' : 'start' }));
  }
</script>

{#snippet ownBoat(left: string, top: string, heading: number)}
  <svg
    class="boat"
    style:left
    style:top
    style:--heading={heading}
    viewBox="-40 0 80 100"
    data-colour={personBadge(session.view.chosen.first.look).colour}
    aria-hidden="true"
    {@attach bringIntoView}
  >
    <Boat />
  </svg>
{/snippet}

<div class="voyage">
  <div class="head">
    <TopBar terms={menu.terms} />
    <div class="title">
      <h1 tabindex="-1" {@attach boat === null && takeFocus}>{t('voyage')}</h1>
      <p role="img" aria-label={t('voyage-stars', { stars, all: LIMITS.voyageStars })}>
        <Stars stars={1} of={1} />{stars} / {LIMITS.voyageStars}
      </p>
    </div>
  </div>
  <div class="scroller">
    <div class="sea on-water" bind:clientWidth={width}>
      {#if width}
        <ChartSea {route} {width} sailed={boat ?? Infinity} />
        {#each route.waters as { level, top, moorings } (level)}
          <h2 style:top="{top}px">{t(`voyage-waters-${level}`)}</h2>
          <ol>
            {#each moorings as mooring (mooring.stop.id)}
              <Buoy
                {mooring}
                isNext={mooring === next}
                nameWidth={route.across > 3 ? 0.7 * route.step : undefined}
              />
            {/each}
          </ol>
        {/each}
        {#if next}{@render ownBoat(
            `${next.x - next.heading * 42 * room.unit}px`,
            `${next.y}px`,
            next.heading,
          )}{/if}
      {/if}
    </div>
    <Harbour {puzzles}>
      {#if width && !next}{@render ownBoat('calc(50% - 90 * var(--unit))', '62%', 1)}{/if}
    </Harbour>
  </div>
</div>

<style>
  .voyage {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .head {
    padding-inline: var(--gap);
    background: linear-gradient(var(--sky), var(--horizon));
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    padding-bottom: calc(6 * var(--unit));
    font-size: clamp(12px, min(5cqw, 5cqh), 1.0625rem);
  }
  h1 {
    font: 700 1.8em/1 var(--display);
  }
  p {
    display: flex;
    align-items: center;
    gap: 4px;
    font-weight: 700;
  }
  .scroller {
    overflow: hidden auto;
  }
  .sea {
    position: relative;
    background: var(--sea-4);
    color: var(--ink);
  }
  h2 {
    position: absolute;
    inset-inline: 0;
    font: 700 calc(19 * var(--unit)) / calc(38 * var(--unit)) var(--display);
    text-align: center;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  .boat {
    position: absolute;
    z-index: 1;
    width: calc(40 * var(--unit));
    translate: -50% -76%;
    scale: var(--heading) 1;
    animation: arrive 700ms ease-out;
    pointer-events: none;
  }
  @keyframes arrive {
    from {
      transform: translateX(-110%);
    }
  }
</style>
