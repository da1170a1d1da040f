<!-- @component A share for each cell, with the highest in words. -->
<script lang="ts">
  import Sea from '../board/drawing/Sea.svelte';
  import Shading from '../board/drawing/Shading.svelte';
  import { cellAt, range, UNIT } from '../board/geometry';
  import { cellName, columnName } from '../board/letters.svelte';
  import { list, percent, t } from '../i18n/text.svelte';

  interface Props {
    title: string;
    size: number;
    islands?: string[];
    shares: number[];
    /** The text that names the three brightest cells. */
    summary?: 'statistics-mostUsed' | 'lessons-likeliest';
  }

  const { title, size, islands, shares, summary = 'statistics-mostUsed' }: Props = $props();
  const side = $derived(size * UNIT);
  const margin = $derived(side / 9);
  /** A large board has room to name only every other line. */
  const named = $derived(range(size).filter((line) => size <= 10 || line % 2 === 0));
  const highest = $derived(
    shares
      .map((share, at) => ({ share, cell: cellAt(Math.floor(at / size), at % size) }))
      .sort((a, b) => b.share - a.share)
      .slice(0, 3)
      .map(({ cell, share }) => `${cellName(cell)}\u00a0(${percent(share)})`),
  );
</script>

<div class="stack">
  <h2 class="caption">{title}</h2>
  <svg viewBox="{-margin} {-margin} {side + margin} {side + margin}" font-size={side / 14} aria-hidden="true">
    {#each named as line (line)}
      <text x={(line + 0.5) * UNIT} y={-margin / 2}>{columnName(line)}</text>
      <text x={-margin / 2} y={(line + 0.5) * UNIT}>{line + 1}</text>
    {/each}
    <svg width={side} height={side}><Sea {size} {islands} /></svg>
    <Shading {size} chances={shares} />
  </svg>
  <p class="aside">{t(summary, { cells: list(highest) })}</p>
</div>

<style>
  text {
    fill: var(--muted);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
