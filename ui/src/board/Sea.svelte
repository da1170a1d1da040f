<script lang="ts">
  import { range, UNIT } from './geometry';

  const { size }: { size: number } = $props();
  const lines = $derived(
    range(size - 1).map(
      (line) => `M${(line + 1) * UNIT} 0V${size * UNIT}M0 ${(line + 1) * UNIT}H${size * UNIT}`,
    ),
  );
</script>

<!-- Depth lines, as on a chart. -->
<path
  class="depths"
  transform="scale({size / 10})"
  d="M0 170c150-90 240 90 420 70S760-10 1000 110M0 250c170-80 230 90 430 70s350-210 570-120M0 850c180-140 330 70 560 20s260-150 440-90M0 930c200-110 330 50 560 20s290-120 440-80"
/>
<path class="grid" d={lines.join('')} />

<style>
  path {
    fill: none;
    stroke: var(--grid);
    vector-effect: non-scaling-stroke;
  }
  .depths {
    stroke-opacity: 0.45;
  }
  .grid {
    stroke-opacity: 0.8;
  }
</style>
