<!-- @component Two people, with a phone that is handed over or lies between them, or with one each. -->
<script lang="ts" module>
  export type Mode = 'pass' | 'table' | 'ownBoards';
</script>

<script lang="ts">
  const { mode }: { mode: Mode } = $props();
  const PEOPLE =
    'M13 9a6 6 0 1 0 .1 0M3 41V36a10 10 0 0 1 20 0V41M107 9a6 6 0 1 0 .1 0M97 41V36a10 10 0 0 1 20 0V41';
</script>

<svg viewBox="0 0 120 44" aria-hidden="true">
  <path d={PEOPLE} />
  {#if mode === 'pass'}
    <rect x="51" y="5" width="18" height="34" rx="4" transform="rotate(12 60 22)" />
    <path d="M57 32l2 .4M31 17h12M29 27h12M77 22H91M86 16l6 6-6 6" />
  {:else if mode === 'ownBoards'}
    <rect x="28" y="19" width="12" height="22" rx="3" />
    <rect x="80" y="19" width="12" height="22" rx="3" />
    <path d="M50 3H70q5 0 5 5v9q0 5-5 5H57l-8 7v-7q-4-1-4-5V8q0-5 5-5M53 12.5h.1M60 12.5h.1M67 12.5h.1" />
  {:else}
    <rect x="31" y="9" width="58" height="29" rx="5" />
    <path d="M60 9V38M67 17h.1M74.5 23.5h.1M82 30h.1M82 17h.1M67 30h.1" />
    <rect class="lit" x="36" y="14" width="19" height="19" rx="2" />
  {/if}
</svg>

<style>
  svg {
    height: clamp(30px, 6cqh, 60 * var(--unit));
    width: 100%;
    contain: inline-size;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
  }
  .lit {
    fill: currentColor;
    stroke: none;
  }
</style>
