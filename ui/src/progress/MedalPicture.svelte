<!-- @component A medal, as wide as its place. One that is not yet earned has no ribbon and no gold. -->
<script lang="ts">
  import Face from '../art/Face.svelte';
  import type { Level, Medal } from '../bindings';

  const { medal, isEarned = true }: { medal: Medal; isEarned?: boolean } = $props();

  /** A level's face, or lines on a disc of 100 units. */
  const SIGNS: Record<Medal, { level: Level } | string> = {
    beatEasy: { level: 'easy' },
    beatMedium: { level: 'medium' },
    beatHard: { level: 'hard' },
    beatAdmiral: { level: 'admiral' },
    lastCell: 'M26 26H74V74H26ZM44 43l8-6V63',
    comeback: 'M22 38 40 68 53 55 76 28M60 28H76V44',
    noShipLost: 'M50 20 75 29V50Q74 70 50 81 26 70 25 50V29ZM39 50l8 9 15-17',
    sharpshooter: 'M50 28a22 22 0 1 0 .1 0M50 16V36M50 64V84M16 50H36M64 50H84M50 50h.1',
    everyPreset:
      'M50 16 58 42 84 50 58 58 50 84 42 58 16 50 42 42ZM29 29l3 3M71 29l-3 3M29 71l3-3M71 71l-3-3',
    challenge: 'M22 31H78V69H22ZM24 33 50 54 76 33',
    underPar: 'M38 78V22L72 35 38 48M26 78H54',
    oftenUnderPar: 'M28 76V26L52 35 28 44M54 52H76L62 78',
    streak30: 'M58 21A30 30 0 1 0 79 62 26 26 0 0 1 58 21Z',
    streak100: 'M50 20a30 30 0 1 0 .1 0M50 20Q24 50 50 80 76 50 50 20M21 50H79',
  };
  const sign = $derived(SIGNS[medal]);
</script>

<svg class={{ isEarned }} viewBox="-14 -14 128 152" aria-hidden="true">
  {#if isEarned}<path class="ribbon" d="M24 84 8 128 30 122 42 138 50 110 58 138 70 122 92 128 76 84Z" />{/if}
  <circle cx="50" cy="50" r="56" />
  {#if typeof sign === 'string'}<path class="sign" d={sign} />{:else}<g>
      <circle class="disc" cx="50" cy="50" r="50" /><Face level={sign.level} mood="hurt" />
    </g>{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }
  circle {
    fill: none;
    stroke: var(--idle);
    stroke-width: 5;
    stroke-dasharray: 12 10;
    stroke-linecap: butt;
  }
  .sign {
    fill: none;
    stroke: var(--idle);
    stroke-width: 7;
  }
  g {
    opacity: 0.45;
  }
  .ribbon {
    fill: var(--fire);
  }
  .isEarned circle {
    fill: var(--gold);
    stroke: #b57a12;
    stroke-dasharray: none;
  }
  svg g .disc {
    fill: #2f4f6d;
    stroke: none;
  }
  .isEarned .sign {
    stroke: #12283c;
  }
  .isEarned g {
    opacity: 1;
  }
</style>
