<!-- @component A fleet, with the sunk ships struck out. A big fleet is shown by length, with counts. -->
<script lang="ts">
  import { list, t } from '../i18n/text.svelte';
  import ShipIcon from './ShipIcon.svelte';

  const { title, fleet, afloat }: { title: string; fleet: number[]; afloat: number[] } = $props();
  const MOST_SHOWN_SINGLY = 6;
  const countOf = (lengths: number[], length: number): number =>
    lengths.filter((other) => other === length).length;
  const isGrouped = $derived(fleet.length > MOST_SHOWN_SINGLY);
  const entries = $derived(
    isGrouped
      ? [...new Set(fleet)].map((length) => ({ length, left: countOf(afloat, length) }))
      : fleet.map((length, at) => ({
          length,
          left: Number(countOf(fleet.slice(0, at), length) < countOf(afloat, length)),
        })),
  );
  const cells = $derived(entries.reduce((sum, { length }) => sum + length + (isGrouped ? 2 : 0), 0));
</script>

<h2 class="caption">{title}</h2>
<div
  role="img"
  aria-label={t('battle-afloat', { ships: afloat.length, lengths: list(afloat) })}
  style:--crowding={Math.min(1, (18 / cells) ** 0.75)}
>
  {#each entries as { length, left }, at (at)}
    <span class={{ sunk: !left }}>
      <ShipIcon {length} look={left ? 'afloat' : 'wreck'} />
      {#if isGrouped}×{left}{/if}
    </span>
  {/each}
</div>

<style>
  div {
    --cell: calc(var(--list-cell, 20px) * var(--crowding));
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: calc(5px * var(--crowding)) 8px;
    padding-top: 4px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 0.75rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .sunk {
    color: var(--muted);
  }
</style>
