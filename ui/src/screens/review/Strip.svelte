<!-- @component The whole game as a slider. A bar is a shot's chance against the best; a dot under it is a hit. -->
<script lang="ts">
  import type { ShotReport, Step } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { shotName, verdictText } from './words';

  interface Props {
    steps: Step[];
    shots: ShotReport[];
    costliest: number[];
    at: number;
  }

  let { steps, shots, costliest, at = $bindable() }: Props = $props();
  const width = $derived(100 / Math.max(1, shots.length));
  const step = $derived(steps[at]);
</script>

<div>
  <svg aria-hidden="true">
    <rect class="cursor" x="{at * width}%" width="{width}%" height="44" rx="2" />
    {#each shots as { mark }, shot (shot)}
      {const judged = $derived(steps[shot])}
      {const height = $derived(judged ? 2 + (26 * judged.chance) / Math.max(1, judged.bestChance) : 1)}
      {const isCostly = $derived(costliest.includes(shot))}
      <rect
        class={{ costly: isCostly }}
        x="{(shot + 0.14) * width}%"
        y={36 - height}
        width="{width * 0.72}%"
        {height}
        rx="1"
      />
      {#if isCostly}
        <svg x="{(shot + 0.5) * width}%" y={28 - height}><path class="costly" d="M-4 0h8L0 6z" /></svg>
      {/if}
      {#if mark === 'hit' || mark === 'sunk'}
        <circle cx="{(shot + 0.5) * width}%" cy="40.5" r="2" />
      {/if}
    {/each}
  </svg>
  <input
    type="range"
    max={Math.max(0, shots.length - 1)}
    aria-label={t('review-strip')}
    aria-valuetext={step && `${shotName(step, at)} ${verdictText(step)}`}
    bind:value={at}
  />
</div>

<style>
  div {
    position: relative;
    height: var(--tap);
    border-radius: 4px;
  }
  div:has(:focus-visible) {
    outline: 3px solid var(--sight);
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--idle);
  }
  .cursor {
    fill: var(--gold);
    stroke: var(--gold);
    stroke-width: 2;
  }
  .costly,
  circle {
    fill: var(--fire);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
    appearance: none;
    touch-action: none;
  }
  /* A thin thumb makes the slider's steps line up with the bars. */
  input::-webkit-slider-thumb {
    width: 6px;
    height: var(--tap);
    appearance: none;
  }
</style>
