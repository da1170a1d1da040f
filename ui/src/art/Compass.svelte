<script lang="ts">
  import { range } from '../board/geometry';
</script>

<svg viewBox="-100 -100 200 200" aria-hidden="true">
  <g fill="none" stroke="var(--idle)">
    <circle r="84" />
    <circle r="77" pathLength="360" stroke-width="6" stroke-dasharray="0.6 4.4" stroke-linecap="butt" />
    <circle r="52" />
  </g>
  <g class="rose" stroke="var(--hull)">
    {#each [45, 0] as start (start)}
      {#each range(4) as point (point)}
        <g transform="rotate({start + point * 90}) scale({start ? 0.62 : 1})">
          <path fill="var(--deck)" d="M0 0 0-98-14-14Z" />
          <path fill="var(--hull)" d="M0 0 0-98 14-14Z" />
        </g>
      {/each}
    {/each}
  </g>
  <circle fill="var(--gold)" r="7" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
  .rose {
    animation: swing 700ms ease-out;
  }
  @keyframes swing {
    from {
      transform: rotate(-50deg);
    }
    65% {
      transform: rotate(7deg);
    }
  }
</style>
