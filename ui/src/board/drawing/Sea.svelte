<script lang="ts">
  import { range, UNIT } from '../geometry';

  const { size }: { size: number } = $props();
  const lines = $derived(
    range(size - 1).map(
      (line) => `M${(line + 1) * UNIT} 0V${size * UNIT}M0 ${(line + 1) * UNIT}H${size * UNIT}`,
    ),
  );
</script>

<!-- The water deepens in steps, as on a chart. -->
<g transform="scale({size / 10})">
  <path fill="var(--sea-deep)" d="M0 300c170-130 260 60 450 10S760 20 1000 120V1000H0Z" />
  <path fill="var(--sea-deeper)" d="M0 830c180-160 330 10 540-70s250-290 460-240V1000H0Z" />
</g>
<path stroke="var(--grid)" vector-effect="non-scaling-stroke" d={lines.join('')} />
