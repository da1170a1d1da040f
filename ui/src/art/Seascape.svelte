<!--
@component The sky, the sun and the swell, behind whatever else its parent holds. Its `children` float there, in a
drawing of 400 × 130 that stands on the bottom edge. `--scene` is that drawing's height, `--depth` the water under it,
and `--aside` the room that it leaves free on the right.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    sun?: [x: number, y: number];
    /** How far the waves go on at each side. Where it is painted often, it should have no more than it needs. */
    reach?: number;
    children?: Snippet;
  }

  const { sun = [292, 72], reach = 2000, children }: Props = $props();
  const swell = (y: number, length: number, height: number): string =>
    `M${-reach} ${y}q${length / 2} ${-height} ${length} 0${`t${length} 0`.repeat((400 + 2 * reach) / length)}V500H${-reach}Z`;
</script>

<div class="seascape" aria-hidden="true">
  <svg viewBox="0 0 400 130" preserveAspectRatio="xMidYMax meet">
    <path
      class="clouds"
      d="M-260 60h70M-236 50h30M-10 62H52M10 53H34M350 40h64M372 31h26M620 60h80M650 50h30"
    />
    <circle fill="var(--gold)" fill-opacity="0.2" cx={sun[0]} cy={sun[1]} r="58" />
    <circle fill="var(--gold)" cx={sun[0]} cy={sun[1]} r="38" />
    <path fill="var(--swell-far)" d={swell(98, 30, 6)} />
    {@render children?.()}
    <path fill="var(--swell)" d={swell(107, 42, 9)} />
    <path fill="var(--swell-near)" d={swell(120, 58, 10)} />
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    border-radius: inherit;
    background: linear-gradient(var(--sky), var(--horizon) calc(92% - var(--depth, 0px)));
  }
  svg {
    position: absolute;
    bottom: calc(var(--depth, 0px) - 1px);
    left: 0;
    width: calc(100% - var(--aside, 0px));
    height: var(--scene, 100%);
    overflow: visible;
  }
  .clouds {
    stroke: var(--cloud);
    stroke-width: 11;
  }
</style>
