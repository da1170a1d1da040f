<!-- @component A square sea, framed in its side's colour, with its letters and numbers. With `canZoom` it can be seen close up. -->
<script lang="ts">
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import type { ShownClue } from '../bindings';
  import { guard } from '../controls/guard.svelte';
  import { t } from '../i18n/text.svelte';
  import Counts from './Counts.svelte';
  import Sea from './drawing/Sea.svelte';
  import Tint from './drawing/Tint.svelte';
  import { cellUnder, range, spotOf, UNIT } from './geometry';
  import Grid from './input/Grid.svelte';
  import { edgeOf, marginOf, rulerOf } from './layout/measures';
  import { columnName } from './letters.svelte';
  import { Zoom, ZOOMED_CELL } from './zoom.svelte';

  interface Props extends Omit<ComponentProps<typeof Grid>, 'cursor'> {
    /** In pixels, with the letters and numbers. */
    side: number;
    islands?: string[];
    /** The counts among them stand in the margin. */
    clues?: ShownClue[];
    shaded?: string[];
    hasRulers?: boolean;
    zoom?: Zoom;
    canZoom?: boolean;
    /** What is drawn on the sea, as SVG. */
    children: Snippet;
  }

  let {
    side,
    islands,
    clues = [],
    shaded = [],
    hasRulers = true,
    zoom = new Zoom(),
    canZoom,
    children,
    pointer = $bindable(),
    ...grid
  }: Props = $props();
  const size = $derived(grid.size);
  const pointed = $derived(pointer && spotOf(pointer.cell));
  const ruler = $derived(hasRulers ? rulerOf(side) : edgeOf(side));
  const margin = $derived(clues.some(({ area }) => area.kind === 'row') ? marginOf(side, size) : 0);
  const isZoomed = $derived(Boolean(canZoom && zoom.isWanted));
  const seaSide = $derived(isZoomed ? size * ZOOMED_CELL : side - ruler - (margin || edgeOf(side)));

  const describe = (cell: string): string =>
    islands?.includes(cell) ? t('cellStates-island') : grid.describe(cell);

  let chart = $state<HTMLElement>();

  guard.closeOnChange(
    () => seaSide,
    () => chart,
  );

  /** A close-up opens where it was left, or else round the cursor. */
  function pan(chart: HTMLElement): void {
    if (!isZoomed) return;
    void zoom.jumps;
    const { row, column } = spotOf(untrack(() => zoom.cursor));
    const middle = (line: number): number => (line + 0.5) * ZOOMED_CELL - untrack(() => side - ruler) / 2;
    chart.scrollTo(zoom.panned ?? { left: middle(column), top: middle(row) });
  }

  function onscroll({ currentTarget: chart }: Event & { currentTarget: HTMLElement }): void {
    if (isZoomed) zoom.panned = { left: chart.scrollLeft, top: chart.scrollTop };
  }
</script>

<div
  class={['chart', { zoomed: isZoomed, hasCounts: margin }]}
  style:--whole="{side}px"
  style:--edge="{edgeOf(side)}px"
  style:--ruler="{ruler}px"
  style:--margin="{margin}px"
  style:--sea-side="{seaSide}px"
  style:--size={size}
  bind:this={chart}
  {onscroll}
  {@attach pan}
  {@attach (chart) => (canZoom ? zoom.pinches((x, y) => cellUnder(chart, x, y))(chart) : undefined)}
>
  {#if hasRulers}
    <div class="corner"></div>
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
  {/if}
  <div class="sea">
    <svg class="on-water" viewBox="0 0 {size * UNIT} {size * UNIT}" aria-hidden="true">
      <Sea {size} {islands}><Tint cells={shaded} look="shaded" /></Sea>
      {@render children()}
    </svg>
    <Grid {...grid} {describe} pans={grid.pans || isZoomed} bind:pointer bind:cursor={zoom.cursor} />
  </div>
  {#if margin}<Counts of="row" {clues} /><Counts of="column" {clues} />{/if}
</div>

<style>
  .chart {
    --frame: var(--side-deep);
    display: grid;
    grid-template: var(--ruler) var(--sea-side) / var(--ruler) var(--sea-side);
    width: var(--whole);
    height: var(--whole);
    border: solid var(--frame);
    border-width: 0 var(--edge) var(--edge) 0;
    border-radius: calc(2 * var(--edge));
    background: var(--frame);
    -webkit-touch-callout: none;
  }
  .hasCounts {
    grid-template: var(--ruler) var(--sea-side) var(--margin) / var(--ruler) var(--sea-side) var(--margin);
    border: 0;
    outline: 1px solid var(--frame);
    overflow: clip;
  }
  .zoomed {
    overflow: auto;
    overscroll-behavior: none;
    scroll-padding: var(--ruler) var(--margin) var(--margin) var(--ruler);
    scrollbar-width: none;
  }
  .zoomed .corner,
  .zoomed .ruler {
    position: sticky;
    z-index: 1;
    background: var(--frame);
  }
  .zoomed .corner {
    top: 0;
    left: 0;
    z-index: 2;
  }
  .ruler {
    display: grid;
    place-items: center;
    contain: strict;
    color: #fffcf4;
    font-size: min(max(12px, var(--ruler) * 0.68), var(--sea-side) / var(--size) * 0.78);
    font-weight: 600;
    letter-spacing: -0.08em;
    line-height: 1;
  }
  .letters {
    top: 0;
    grid-area: 1 / 2;
    grid-template-columns: repeat(var(--size), minmax(0, 1fr));
  }
  .numbers {
    left: 0;
    grid-area: 2 / 1;
    grid-template-rows: repeat(var(--size), minmax(0, 1fr));
  }
  .lit {
    color: var(--flash);
    text-decoration: underline;
  }
  .sea {
    --sight: var(--gold);
    position: relative;
    grid-area: 2 / 2;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  @media (forced-colors: active) {
    /* Left to itself, Chromium would black out the whole board at each tap. */
    .chart {
      --frame: Canvas;
      forced-color-adjust: none;
    }
    .sea {
      --sight: Highlight;
    }
    .ruler,
    .lit {
      color: CanvasText;
    }
    svg {
      outline: 2px solid CanvasText;
    }
  }
</style>
