<!-- @component A ship from above. Its first cell is at the origin, and its bow points right. -->
<script lang="ts">
  import { range, UNIT } from './geometry';

  interface Props {
    length: number;
    look?: 'afloat' | 'wreck' | 'lifted' | 'ghost' | 'refused';
  }

  const { length, look = 'afloat' }: Props = $props();
  const bow = $derived((length - 1) * UNIT + 46);
  const taper = $derived(length === 1 ? 50 : 84);
  const bridge = $derived(Math.floor((length - 1) / 2));
</script>

<g class={look}>
  <path
    class="hull"
    d="M-22-34H{bow - taper}Q{bow - taper / 3}-33 {bow} 0Q{bow - taper / 3} 33 {bow -
      taper} 34H-22Q-42 33-42 12V-12Q-42-33-22-34Z"
  />
  {#if length > 1}
    <path
      class="rail"
      d="M-20-26H{bow - taper}Q{bow - 38}-25 {bow - 14} 0Q{bow - 38} 25 {bow -
        taper} 26H-20Q-34 25-34 10V-10Q-34-25-20-26Z"
    />
  {/if}
  {#each range(length) as along (along)}
    {#if along === bridge}
      <g
        transform="translate({along * UNIT + (length === 2 ? 14 : length === 1 ? -6 : 0)}) scale({length === 1
          ? 0.72
          : 1})"
      >
        <rect class="deck" x="-28" y="-18" width="56" height="36" rx="9" />
        <path class="port" d="M12-11h7v22h-7zM-16 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0" />
      </g>
    {:else}
      <!-- The guns point away from the bridge. -->
      <path
        class="deck"
        transform="translate({along * UNIT +
          (along === 0 ? 12 : along === length - 1 ? -22 : 0)}) scale({along < bridge ? -1 : 1} 1)"
        d="M-8-14H4q8 0 10 6h20v5H15v6h19v5H14q-2 6-10 6H-8q-9-2-9-14t9-14z"
      />
    {/if}
  {/each}
</g>

<style>
  .hull,
  .port {
    fill: var(--hull);
    stroke-width: 8;
    stroke-linejoin: round;
  }
  .deck {
    fill: var(--deck);
  }
  .rail {
    fill: none;
    stroke: var(--deck);
    stroke-width: 2;
    stroke-opacity: 0.45;
  }
  .wreck {
    --hull: var(--wreck);
    --deck: #5d464d;
  }
  .wreck .hull {
    stroke: var(--fire);
    stroke-width: 6;
  }
  .lifted .hull {
    stroke: var(--gold);
    stroke-width: 12;
  }
  .ghost,
  .refused {
    opacity: 0.65;
  }
  .ghost .hull {
    stroke: var(--sight);
  }
  .refused {
    --hull: var(--fire);
  }
  .refused .hull {
    stroke: var(--ink);
    stroke-dasharray: 14 12;
  }
</style>
