<!-- @component A side's sign on its colour: an emblem for a person, and a face for a computer level. `--emblem` is its size. -->
<script lang="ts">
  import type { Level } from '../bindings';
  import type { Badge } from './badges';
  import Face, { type Mood } from './Face.svelte';

  const { badge, mood }: { badge: Badge; mood?: Mood } = $props();
  const SIGNS: Record<Exclude<Badge['emblem'], Level>, string> = {
    anchor:
      'M50 19a7 7 0 1 0 .1 0M50 33V79M37 43H63M24 58C26 72 38 79 50 79S74 72 76 58M19 64l5-7 8 4M81 64l-5-7-8 4',
    fish: 'M18 50C30 29 54 28 68 50 54 72 30 71 18 50ZM68 50 83 36V64ZM34 47h.1M46 40q5 10 0 20',
    sail: 'M23 66H77L68 79H32ZM52 66V18Q72 36 74 56H52M42 32 27 56H42Z',
    star: 'M50 19l9 20 22 2-16 15 4 21-19-11-19 11 4-21-16-15 22-2z',
    wheel: 'M50 28a22 22 0 1 0 .1 0M50 16V84M16 50H84M26 26 74 74M74 26 26 74',
    crab: 'M33 59a17 12 0 1 0 34 0 17 12 0 1 0-34 0M44 47V40M56 47V40M35 53Q25 49 26 37M19 27q0 10 7 10t8-10M65 53Q75 49 74 37M81 27q0 10-7 10t-8-10M32 61 20 63M37 68 28 76M68 61 80 63M63 68 72 76',
    whale:
      'M18 59C18 39 48 37 58 55Q68 62 71 50L65 40 75 43 84 39 80 52C78 71 60 75 42 75 27 75 18 71 18 59ZM31 58h.1M38 34V28q-3-8-10-5M38 28q3-8 10-5',
    lighthouse:
      'M37 80 43 43H57L63 80M43 43V29L50 21 57 29V43M40 64 59 56M30 80H70M32 31 23 27M32 41 22 44M68 31 77 27M68 41 78 44',
    shell: 'M42 69 20 49C22 15 78 15 80 49L58 69V78H42ZM44 62 34 40M50 60V35M56 62 66 40',
    octopus:
      'M33 52C24 12 76 12 67 52M44 41h.1M56 41h.1M33 52Q32 65 19 62M42 56Q42 76 29 76M58 56Q58 76 71 76M67 52Q68 65 81 62M50 58V81',
    unknown: 'M39 34a11 11 0 1 1 17 9q-6 4-6 10M50 63h.1M22 74q7-7 14 0t14 0 14 0 14 0',
    pirate:
      'M41 58V52Q31 48 31 37a19 18 0 0 1 38 0Q69 48 59 52V58ZM42 37h.1M58 37h.1M29 66 71 81M71 66 29 81',
    lifebuoy:
      'M50 21a29 29 0 1 0 .1 0M50 37a13 13 0 1 0 .1 0M30 30l10 10M70 30 60 40M30 70l10-10M70 70 60 60',
  };

  const isSign = (emblem: Badge['emblem']): emblem is keyof typeof SIGNS => emblem in SIGNS;
</script>

<svg class="emblem" viewBox="0 0 100 100" data-colour={badge.colour} aria-hidden="true">
  <circle class="disc" cx="50" cy="50" r="50" />
  {#if isSign(badge.emblem)}
    <path d={SIGNS[badge.emblem]} />
  {:else}
    <Face level={badge.emblem} {mood} />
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
  }
</style>
