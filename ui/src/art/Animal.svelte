<!-- @component A computer level's animal in its boat, as wide as its place. It cheers and winces with its arms too. -->
<script lang="ts">
  import type { Level } from '../bindings';
  import type { Badge } from './badges';
  import Face, { COATS, type Mood } from './Face.svelte';

  const { level, colour, mood = 'calm' }: { level: Level; colour: Badge['colour']; mood?: Mood } = $props();
  /** How far each arm is raised, in degrees. */
  const ARMS: Record<Mood, [number, number]> = {
    calm: [-8, 42],
    aiming: [-8, 42],
    glad: [58, 58],
    hurt: [-14, -14],
  };
</script>

<svg viewBox="-16 0 132 126" data-colour={colour} aria-hidden="true">
  <g transform={mood === 'hurt' ? 'rotate(-7 50 110)' : undefined}>
    {#each ARMS[mood] as angle, arm (arm)}
      <path
        fill={COATS[level]}
        transform="{arm ? 'translate(100 0) scale(-1 1)' : ''} rotate({angle} 24 86)"
        d="M28 78Q6 74-10 88 6 98 28 95Z"
      />
    {/each}
    <rect fill={COATS[level]} x="20" y="80" width="60" height="24" />
    <Face {level} {mood} />
    {#if mood === 'hurt'}<path fill="#bfe6ff" d="M90 44q9 13 0 15-9-2 0-15" />{/if}
    <path fill="var(--side-deep)" d="M-8 100H108Q102 118 88 122H12Q-2 118-8 100Z" />
    <path stroke="var(--side-bright)" stroke-width="6" d="M-8 100H108" />
  </g>
  <path
    fill="none"
    stroke="#f2fbff"
    stroke-width="4"
    d="M-8 120q7-6 14.5 0t14.5 0 14.5 0 14.5 0 14.5 0 14.5 0 14.5 0 14.5 0"
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    forced-color-adjust: none;
  }
</style>
