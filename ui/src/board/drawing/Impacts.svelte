<!-- @component The passing part of a volley: shells, splashes and blasts. It tells nothing that the marks do not. -->
<script lang="ts">
  import { cellsOf, placed, range, spotOf, UNIT } from '../geometry';
  import { FLIGHT_MILLISECONDS, landingTime, type Volley } from '../waters';

  const { volley, size }: { volley: Volley; size: number } = $props();
  const BURST =
    'M0-60 11-27 42-42 27-11 60 0 27 11 42 42 11 27 0 60-11 27-42 42-27 11-60 0-27-11-42-42-11-27Z';
  const CHAIN_MILLISECONDS = 70;

  /** Drops or sparks round the origin, as one path of short strokes. */
  const spray = (count: number, length: number): string =>
    range(count)
      .map((at) => {
        const [angle, radius] = [(at / count) * 2 * Math.PI + 0.3, at % 2 ? 44 : 56];
        const [x, y] = [Math.cos(angle), Math.sin(angle)];
        return `M${(x * radius).toFixed()} ${(y * radius).toFixed()}l${(x * length).toFixed(1)} ${(y * length).toFixed(1)}`;
      })
      .join('');
</script>

{#snippet blast(time: number)}
  <g style:--at="{time}ms">
    <path class="sparks" d={spray(10, 16)} />
    <path class="burst" d={BURST} />
  </g>
{/snippet}

{#each volley.shots as { cell, mark, wreck }, at (cell)}
  {const time = $derived(landingTime(volley, at))}
  {const { row, column } = $derived(spotOf(cell))}
  {#if volley.isIncoming && volley.shots.length === 1}
    <rect class="band" y={row * UNIT} width={size * UNIT} height={UNIT} />
    <rect class="band" x={column * UNIT} width={UNIT} height={size * UNIT} />
  {/if}
  {#each wreck ? cellsOf(wreck) : [] as part, along (part)}
    <g transform={placed(part)}>{@render blast(time + (along + 1) * CHAIN_MILLISECONDS)}</g>
  {/each}
  <g transform={placed(cell)} style:--at="{time}ms" style:--flight="{FLIGHT_MILLISECONDS}ms">
    {#if volley.isIncoming}
      <circle class="sight" r="46" />
      <g transform="rotate({column < size / 2 ? 55 : 125}) scale({size / 10})">
        <path class="shell" d="M0 0Q8-16 30-13L250 0 30 13Q8 16 0 0Z" />
      </g>
    {/if}
    <circle class="ring {mark}" r="50" />
    {#if mark === 'miss'}
      <path class="drops" d={spray(8, 1)} />
      <circle class="column" r="34" />
    {:else}
      {@render blast(time)}
    {/if}
  </g>
{/each}

<style>
  /* Each is seen only while its animation runs, and so not at all with reduced motion. */
  rect,
  circle,
  path {
    visibility: hidden;
    animation-delay: var(--at);
    animation-timing-function: ease-out;
  }
  .band {
    fill: var(--gold);
    animation: band 800ms;
  }
  .shell,
  .sight {
    animation: fly var(--flight) calc(var(--at) - var(--flight)) linear;
  }
  .shell {
    fill: var(--fire);
    stroke: var(--flash);
    stroke-width: 6;
  }
  .sight {
    fill: none;
    stroke: var(--fire);
    stroke-width: 7;
    animation-name: close-in;
  }
  .ring {
    --reach: 2.2;
    fill: none;
    stroke: var(--fire);
    stroke-width: 9;
    animation-name: spread;
    animation-duration: 520ms;
  }
  .ring.miss {
    --reach: 1.6;
    stroke: var(--foam);
    stroke-width: 5;
  }
  .ring.sunk,
  .ring.mine {
    --reach: 4.5;
    animation-duration: 760ms;
  }
  .ring.mine {
    stroke: var(--ink);
    stroke-dasharray: 8 18;
  }
  .drops,
  .sparks {
    --reach: 1.25;
    stroke: #fff;
    stroke-width: 14;
    animation-name: spread;
    animation-duration: 420ms;
  }
  .sparks {
    --reach: 1.7;
    stroke: var(--gold);
    stroke-width: 6;
  }
  .column {
    fill: #fff;
    animation-name: flash;
    animation-duration: 300ms;
  }
  .burst {
    fill: var(--flash);
    stroke: var(--fire);
    stroke-width: 9;
    animation-name: flash;
    animation-duration: 340ms;
  }
  @keyframes band {
    from,
    60% {
      visibility: visible;
      fill-opacity: 0.3;
    }
    to {
      fill-opacity: 0;
    }
  }
  @keyframes fly {
    from {
      visibility: visible;
      transform: translateX(1100px) scale(2);
    }
  }
  @keyframes close-in {
    from {
      visibility: visible;
      transform: scale(3);
    }
  }
  @keyframes spread {
    from {
      visibility: visible;
      transform: scale(0.4);
    }
    50% {
      stroke-opacity: 0.9;
    }
    to {
      stroke-opacity: 0;
      transform: scale(var(--reach));
    }
  }
  @keyframes flash {
    from {
      visibility: visible;
      transform: scale(0.8);
    }
    35% {
      transform: scale(1.35);
    }
    to {
      transform: scale(0.2);
    }
  }
</style>
