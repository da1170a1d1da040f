<!-- @component The mark in one cell, round the origin. No two have the same shape. -->
<script lang="ts">
  import type { CellState } from '../waters';

  const { state }: { state: CellState | 'ruledOut' | 'marked' | 'latest' | 'chosen' } = $props();
  const FLAME =
    'M2-44C6-28 16-24 20-14Q27-18 27-27C40-10 38 12 28 25Q17 38 0 38T-28 25C-38 11-34-6-25-19Q-22-10-16-8C-18-24-8-36 2-44Z';
</script>

{#if state === 'miss'}
  <circle class="ripple" r="30" />
  <circle fill="var(--foam)" r="15" />
{:else if state === 'hit'}
  <path fill="var(--smoke)" d="M14-34a13 13 0 1 1 16-12 11 11 0 1 1 6 20 13 13 0 0 1-22-8" />
  <path fill="var(--fire)" stroke="var(--flash)" stroke-width="4" d={FLAME} />
  <path fill="var(--flash)" d="M1-10C5 2 17 7 17 19Q16 33 0 33T-17 19Q-16 12-10 6L-6 11Q-6-2 1-10Z" />
{:else if state === 'sunk'}
  <path class="bubbles" d="M10-22a9 9 0 1 0 .1 0M27-38a5 5 0 1 0 .1 0" />
{:else if state === 'mine' || state === 'ownMine'}
  {#if state === 'mine'}
    <rect fill="var(--fire)" x="-42" y="-42" width="84" height="84" rx="18" />
  {/if}
  <g class={['mine', { sprung: state === 'mine' }]}>
    <path d="M0-32V32M-32 0H32M-22-22 22 22M22-22-22 22" />
    <circle r="18" />
    <circle fill="var(--sea)" stroke="none" cx="-7" cy="-7" r="5" />
  </g>
{:else if state === 'sureWater'}
  <path class="wave" d="M-22 0q11-13 22 0t22 0" />
{:else if state === 'ruledOut'}
  <path stroke="var(--foam)" stroke-width="6" stroke-opacity="0.6" d="M-9 0H9" />
{:else if state === 'marked'}
  <path class="wave" d="M-24-11q8-11 16 0t16 0 16 0M-24 13q8-11 16 0t16 0 16 0" />
{:else if state === 'aimed' || state === 'chosen'}
  <g class={state}>
    <circle class="target" r="31" />
    <path class="hairs" d="M0-44v28M0 44V16M-44 0h28M44 0H16" />
  </g>
{:else if state === 'latest'}
  <path class="brackets" d="M-45-24v-21h21M24-45h21v21M45 24v21H24M-24 45h-21V24" />
{/if}

<style>
  .wave,
  .hairs,
  .brackets {
    fill: none;
  }
  .ripple,
  .bubbles {
    fill: var(--foam);
    fill-opacity: 0.16;
    stroke: var(--foam);
    stroke-width: 5;
    stroke-opacity: 0.75;
  }
  .bubbles {
    stroke-width: 4;
  }
  .wave {
    stroke: var(--foam);
    stroke-width: 7;
    stroke-opacity: 0.85;
  }
  .mine {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-width: 8;
  }
  .sprung {
    --ink: #16100f;
  }
  .target {
    fill: var(--gold);
    fill-opacity: 0.4;
  }
  .target,
  .hairs {
    stroke: var(--sight);
    stroke-width: 8;
  }
  /* It stands on the shading, which hides a faint sight. */
  .chosen {
    --sight: var(--outline);
  }
  .chosen .target {
    fill: var(--fittings);
    fill-opacity: 0.85;
  }
  .brackets {
    stroke: var(--ink);
    stroke-width: 5;
  }
</style>
