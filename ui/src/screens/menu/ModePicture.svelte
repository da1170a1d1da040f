<!-- @component Two people and a phone: handed from one to the other, or lying between them. -->
<script lang="ts">
  const { isTable }: { isTable: boolean } = $props();
  const PEOPLE =
    'M13 9a6 6 0 1 0 .1 0M3 41V36a10 10 0 0 1 20 0V41M107 9a6 6 0 1 0 .1 0M97 41V36a10 10 0 0 1 20 0V41';
</script>

<svg viewBox="0 0 120 44" aria-hidden="true">
  <path d={PEOPLE} />
  {#if !isTable}
    <rect x="51" y="5" width="18" height="34" rx="4" transform="rotate(12 60 22)" />
    <path d="M57 32l2 .4M31 17h12M29 27h12M77 22H91M86 16l6 6-6 6" />
  {:else}
    <rect x="31" y="9" width="58" height="29" rx="5" />
    <path d="M60 9V38M67 17h.1M74.5 23.5h.1M82 30h.1M82 17h.1M67 30h.1" />
    <rect class="lit" x="36" y="14" width="19" height="19" rx="2" />
  {/if}
</svg>

<style>
  svg {
    height: clamp(30px, 6cqh, 60 * var(--unit));
    max-width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
  }
  .lit {
    fill: currentColor;
    stroke: none;
  }
</style>
