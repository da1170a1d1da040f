<!-- @component The mark in one cell, round the origin. No two have the same shape. -->
<script lang="ts">
  import type { CellState } from './waters';

  const { state }: { state: CellState | 'latest' | 'chosen' } = $props();
  const BLAST = 'M0-44 9-21 31-31 21-9 44 0 21 9 31 31 9 21 0 44-9 21-31 31-21 9-44 0-21-9-31-31-9-21Z';
</script>

{#if state === 'miss'}
  <circle class="ring" r="22" />
  <circle class="drop" r="9" />
{:else if state === 'hit'}
  <path class="blast" d={BLAST} />
  <circle class="core" r="11" />
{:else if state === 'sunk'}
  <path class="cross" d="M-17-17 17 17M17-17-17 17" />
{:else if state === 'mine' || state === 'ownMine'}
  {#if state === 'mine'}
    <rect class="burnt" x="-42" y="-42" width="84" height="84" rx="18" />
  {/if}
  <g class={['mine', { sprung: state === 'mine' }]}>
    <path d="M0-32V32M-32 0H32M-22-22 22 22M22-22-22 22" />
    <circle r="18" />
    <circle class="glint" cx="-7" cy="-7" r="5" />
  </g>
{:else if state === 'sureWater'}
  <path class="wave" d="M-22 0q11-13 22 0t22 0" />
{:else if state === 'aimed' || state === 'chosen'}
  <g class={state}>
    <circle class="target" r="31" />
    <path class="hairs" d="M0-44v28M0 44V16M-44 0h28M44 0H16" />
  </g>
{:else if state === 'latest'}
  <path class="brackets" d="M-45-24v-21h21M24-45h21v21M45 24v21H24M-24 45h-21V24" />
{/if}

<style>
  .ring,
  .wave,
  .cross,
  .hairs,
  .brackets {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .ring {
    stroke: var(--ripple);
    stroke-width: 4;
    stroke-opacity: 0.6;
  }
  .drop {
    fill: var(--ripple);
  }
  .wave {
    stroke: var(--ripple);
    stroke-width: 6;
    stroke-opacity: 0.8;
  }
  .blast {
    fill: var(--fire);
    stroke: var(--flash);
    stroke-width: 3;
  }
  .core {
    fill: var(--flash);
  }
  .cross {
    stroke: var(--ember);
    stroke-width: 10;
  }
  .burnt {
    fill: var(--fire);
  }
  .mine {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-width: 8;
    stroke-linecap: round;
  }
  .sprung {
    --ink: #16100f;
  }
  .glint {
    fill: var(--sea);
    stroke: none;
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
    --sight: var(--accent);
  }
  .chosen .target {
    fill: var(--paper);
    fill-opacity: 0.85;
  }
  .brackets {
    stroke: var(--ink);
    stroke-width: 7;
  }
</style>
