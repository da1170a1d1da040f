<!-- @component A ship on the bottom, broken in two, with its lifebuoy afloat. It lies where its `Hull` would. -->
<script lang="ts">
  import type { ShipClass } from '../../bindings';
  import { UNIT } from '../geometry';
  import Hull from './Hull.svelte';
  import { DRAWINGS } from './hulls';

  const { ship }: { ship: ShipClass } = $props();
  const id = $props.id();
  const length = $derived(DRAWINGS[ship].length);
  const [end, crack] = $derived([length * UNIT - 50, (length - 1) * UNIT * 0.46]);
</script>

{#each [-1, 1] as half (half)}
  <g
    transform="translate({crack + half * 9} {-9 - half * 3}) rotate({(half * 36) /
      (length + 1)}) scale(0.88) translate({-crack} 0)"
  >
    <clipPath id="{id}{half}">
      <path d="M{crack + 4}-50l-13 28 17 15-15 17 12 14-7 26H{half < 0 ? -50 : end}V-50Z" />
    </clipPath>
    <g clip-path="url(#{id}{half})"><Hull {ship} look="wreck" /></g>
  </g>
{/each}
<g transform="translate({crack} 24)">
  <circle stroke="#fffcf4" r="13" />
  <circle stroke="var(--fire)" stroke-dasharray="10.2" r="13" />
</g>

<style>
  circle {
    fill: none;
    stroke-width: 9;
    stroke-linecap: butt;
  }
</style>
