<!-- @component The shots of the last wins, as a line among the levels' means. -->
<script lang="ts">
  import { LEVEL_MEANS } from '../../bindings';
  import { decimal, list, t } from '../../i18n/text.svelte';

  const { wins }: { wins: number[] } = $props();
  const fewest = $derived(Math.min(36, ...wins));
  const y = (shots: number): number => 10 + ((100 - shots) / (100 - fewest)) * 130;
  const points = $derived(
    wins.map((shots, at) => ({ x: 14 + ((at + 0.5) / wins.length) * 212, y: y(shots) })),
  );
  const means = $derived(
    LEVEL_MEANS.map(([level, mean]) => ({
      level,
      y: y(mean),
      name: `${t(`levels-${level}`)} ${decimal(mean)}`,
    })),
  );
  /** Hard and Admiral lie too close for their names to share the line. */
  const NUDGES = { easy: 4, medium: 4, hard: -2, admiral: 11 };
  /** A name of over 11 signs is fitted to the margin. */
  const squeezed = (name: string): object =>
    name.length > 11 ? { textLength: Math.min(82, 6.2 * name.length), lengthAdjust: 'spacingAndGlyphs' } : {};
</script>

<section class="stack">
  <h2 class="caption">{t('statistics-trend')}</h2>
  <svg
    class="card"
    viewBox="0 0 320 152"
    role="img"
    aria-label={t('statistics-trendInWords', {
      wins: list(wins),
      levels: means.map(({ name }) => name).join('; '),
    })}
  >
    {#each means as mean (mean.level)}
      <path stroke="var(--idle)" stroke-width="0.7" stroke-dasharray="3 3" d="M12 {mean.y}H228" />
      <text x="233" y={mean.y + NUDGES[mean.level]} {...squeezed(mean.name)}>{mean.name}</text>
    {/each}
    <polyline points={points.map((point) => `${point.x},${point.y}`).join(' ')} />
    {#each points as point, at (at)}
      <circle cx={point.x} cy={point.y} r={at === points.length - 1 ? 4.5 : 2.8} />
    {/each}
  </svg>
  <p class="aside">{t('statistics-trendNote', { wins: wins.length })}</p>
</section>

<style>
  svg {
    stroke-linecap: butt;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
  circle {
    fill: var(--accent);
  }
  circle:last-child {
    fill: var(--gold);
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
