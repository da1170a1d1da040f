<!-- @component A boat that sails one step for each shot of a hunt, or each star of the voyage, towards a flag. It fills its box. -->
<script lang="ts">
  import type { Badge } from '../art/badges';
  import Boat from '../art/Boat.svelte';
  import type { Mark } from '../bindings';

  interface Props {
    shots: number;
    /** What each shot gave, for the wake. */
    marks?: Mark[];
    /** So many shots along stands the flag. A challenge has none. */
    flagAt?: number;
    /** The number on the flag. */
    par?: number;
    colour: Badge['colour'];
  }

  /** How many shots the width stands for with no flag, until there are more. */
  const REACH = 50;

  const { shots, marks = [], flagAt, par, colour }: Props = $props();
  const percentAt = (step: number): number => (100 * step) / Math.max(flagAt ? 1.15 * flagAt : REACH, shots);
  const wake = (...wanted: Mark[]): string =>
    marks
      .map((mark, at) => (wanted.includes(mark) ? `M${percentAt(at + 0.5).toFixed(1)} 5h.01` : ''))
      .join('');
</script>

<div class="course" data-colour={colour} aria-hidden="true">
  <div class="lane">
    {#if flagAt}
      <svg class="flag" style:left="{percentAt(flagAt)}%" viewBox="-40 0 80 100">
        <path stroke="var(--hull)" stroke-width="3" d="M0 4V84" />
        <path fill="#c2310f" d="M1 4H46L39 19 46 34H1Z" />
        <text x="21" y="26">{par}</text>
        <path fill="#fffcf4" d="M-8 76H8L14 96H-14Z" />
        <path fill="#c2310f" d="M-10 83H10L12 90H-12Z" />
      </svg>
    {/if}
    <svg class="boat" style:left="{percentAt(shots)}%" viewBox="-40 0 80 100">
      <Boat />
      {#if shots}<text class="count" x="16" y="69">{shots}</text>{/if}
    </svg>
    <svg class="wake" viewBox="0 0 100 10" preserveAspectRatio="none">
      <path stroke="var(--foam)" stroke-width="3" d={wake('miss', 'mine')} />
      <path stroke="var(--gold)" stroke-width="6" d={wake('hit')} />
      <path stroke="#ff6b3d" stroke-width="9" d={wake('sunk')} />
    </svg>
  </div>
</div>

<style>
  .course {
    height: 100%;
    container-type: size;
  }
  .lane {
    --tall: min(100cqh - 12px, 26cqw);
    position: relative;
    height: 100%;
    margin-inline: calc(0.45 * var(--tall));
  }
  svg {
    position: absolute;
    bottom: 12px;
    width: calc(0.8 * var(--tall));
    height: var(--tall);
    overflow: visible;
    translate: -50%;
  }
  .wake {
    bottom: 2px;
    left: 0;
    width: 100%;
    height: 10px;
    translate: none;
  }
  .wake path {
    vector-effect: non-scaling-stroke;
  }
  text {
    fill: #fffcf4;
    font-size: 21px;
    font-weight: 750;
    text-anchor: middle;
  }
  .count {
    fill: #12283c;
    font-size: 19px;
    letter-spacing: -1px;
  }
</style>
