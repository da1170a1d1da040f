<!-- @component The land on a board: surf, a beach, grass, and a few firs. -->
<script lang="ts">
  import { spotOf, UNIT } from '../geometry';
  import { coastsOf, wobble } from './coasts';

  const { islands, size }: { islands: string[]; size: number } = $props();
  const beach = $derived(coastsOf(islands, size, 3));
  const firs = $derived(
    islands.map(spotOf).map(({ row, column }) => {
      const [aside, height] = [wobble(column, row), wobble(row + 0.5, column)];
      const [x, y] = [(column + 0.5 + aside / 12) * UNIT, (row + 0.32 + height / 14) * UNIT].map(Math.round);
      return Math.abs(aside) < 0.25 ? '' : `M${x} ${y}l10 15h-5l9 14h-28l9-14h-5z`;
    }),
  );
</script>

<path fill="none" stroke="var(--foam)" stroke-opacity="0.25" stroke-width="22" d={beach} />
<path fill="var(--sand)" d={beach} />
<path fill="var(--grass)" d={coastsOf(islands, size, 17)} />
<path fill="var(--firs)" d={firs.join('')} />
