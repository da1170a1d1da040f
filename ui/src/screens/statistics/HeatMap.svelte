<!-- @component How often each cell was used, with the commonest in words. -->
<script lang="ts">
  import { cellAt, UNIT } from '../../board/geometry';
  import { cellName } from '../../board/letters.svelte';
  import Sea from '../../board/Sea.svelte';
  import Shading from '../../board/Shading.svelte';
  import { list, percent, t } from '../../i18n/text.svelte';

  const { title, size, shares }: { title: string; size: number; shares: number[] } = $props();
  const commonest = $derived(
    shares
      .map((share, at) => ({ share, cell: cellAt(Math.floor(at / size), at % size) }))
      .sort((a, b) => b.share - a.share)
      .slice(0, 3)
      .map(({ cell, share }) => `${cellName(cell)}\u00a0(${percent(share)})`),
  );
</script>

<div class="stack">
  <h2 class="caption">{title}</h2>
  <svg viewBox="0 0 {size * UNIT} {size * UNIT}" aria-hidden="true">
    <Sea {size} />
    <Shading {size} chances={shares} />
  </svg>
  <p class="aside">{t('statistics-mostUsed', { cells: list(commonest) })}</p>
</div>

<style>
  svg {
    border-radius: 10px;
    background: var(--sea);
  }
</style>
