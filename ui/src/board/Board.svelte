<!-- @component A square sea that fills its box, with its letters and numbers. It zooms if given a `zoom`. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { range, spotOf, UNIT } from './geometry';
  import Grid from './Grid.svelte';
  import { columnName } from './letters.svelte';
  import Sea from './Sea.svelte';
  import { ZOOMED_CELL } from './zoom.svelte';

  interface Props extends ComponentProps<typeof Grid> {
    /** What is drawn on the sea, as SVG. */
    children: Snippet;
  }

  let { children, pointer = $bindable(), ...grid }: Props = $props();
  const size = $derived(grid.size);
  const pointed = $derived(pointer && spotOf(pointer.cell));
  let chartWidth = $state(0);
  let rulerWidth = $state(0);

  $effect(() => {
    if (grid.zoom && chartWidth) grid.zoom.cellWidth = (chartWidth - rulerWidth) / size;
  });
</script>

<div class="box">
  <div
    class={['chart', { zoomed: grid.zoom?.isOn }]}
    style:--size={size}
    style:--close-up="{size * ZOOMED_CELL}px"
    bind:offsetWidth={chartWidth}
  >
    <div class="corner" bind:offsetWidth={rulerWidth}></div>
    <div class="ruler letters" aria-hidden="true">
      {#each range(size) as column (column)}
        <span class={{ lit: pointed?.column === column }}>{columnName(column)}</span>
      {/each}
    </div>
    <div class="ruler numbers" aria-hidden="true">
      {#each range(size) as row (row)}
        <span class={{ lit: pointed?.row === row }}>{row + 1}</span>
      {/each}
    </div>
    <div class="sea">
      <svg viewBox="0 0 {size * UNIT} {size * UNIT}" aria-hidden="true">
        <Sea {size} />
        {@render children()}
      </svg>
      <Grid {...grid} bind:pointer />
    </div>
  </div>
</div>

<style>
  .box {
    display: grid;
    place-items: var(--board-alignment, center);
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .chart {
    --ruler: clamp(18px, 4.5cqmin, 28px);
    --side: calc(100cqmin - var(--ruler));
    display: grid;
    grid-template: var(--ruler) var(--side) / var(--ruler) var(--side);
    width: 100cqmin;
    height: 100cqmin;
    -webkit-touch-callout: none;
  }
  .zoomed {
    --side: var(--close-up);
    overflow: auto;
    overscroll-behavior: none;
    scroll-padding: var(--ruler) 0 0 var(--ruler);
    scrollbar-width: none;
  }
  .corner,
  .ruler {
    position: sticky;
    z-index: 1;
    background: var(--paper);
  }
  .corner {
    top: 0;
    left: 0;
    z-index: 2;
  }
  .ruler {
    display: grid;
    place-items: center;
    overflow: hidden;
    color: var(--muted);
    font-size: min(0.75rem, var(--ruler) * 0.68, var(--side) / var(--size) * 0.62);
    line-height: 1;
  }
  .letters {
    top: 0;
    grid-template-columns: repeat(var(--size), minmax(0, 1fr));
  }
  .numbers {
    left: 0;
    grid-template-rows: repeat(var(--size), minmax(0, 1fr));
  }
  .lit {
    color: var(--ink);
    font-weight: 800;
  }
  .sea {
    position: relative;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: min(10px, 2.5cqmin);
    background: linear-gradient(160deg, var(--sea) 30%, var(--sea-deep));
  }

  /* A thumbnail has no room for letters. */
  @container (max-width: 215px) or (max-height: 215px) {
    .chart {
      --ruler: 0px;
    }
    .ruler span {
      display: none;
    }
  }
</style>
