<!-- @component A side's sign on its colour: an emblem for a person, and a face for a computer level. `--emblem` is its size. -->
<script lang="ts">
  import Face, { type Mood } from './Face.svelte';
  import type { Look } from './names';

  const { look, mood }: { look: Look; mood?: Mood } = $props();
</script>

<svg class="emblem" viewBox="0 0 100 100" data-look={look} aria-hidden="true">
  <circle class="disc" cx="50" cy="50" r="50" />
  {#if look === 'anchor'}
    <path
      d="M50 19a7 7 0 1 0 .1 0M50 33V79M37 43H63M24 58C26 72 38 79 50 79S74 72 76 58M19 64l5-7 8 4M81 64l-5-7-8 4"
    />
  {:else if look === 'fish'}
    <path d="M18 50C30 29 54 28 68 50 54 72 30 71 18 50ZM68 50 83 36V64ZM34 47h.1M46 40q5 10 0 20" />
  {:else}
    <Face level={look} {mood} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--emblem, 2em);
    height: var(--emblem, 2em);
    forced-color-adjust: none;
  }
  .disc {
    fill: var(--side-deep);
  }
  path {
    fill: none;
    stroke: #fffcf4;
    stroke-width: 6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
