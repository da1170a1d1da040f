<script lang="ts">
  import { range } from '../board/geometry';
</script>

<svg viewBox="-100 -100 200 200" aria-hidden="true">
  <circle class="ring" r="84" />
  <circle class="ticks" r="77" pathLength="360" />
  <circle class="ring" r="52" />
  <g class="rose">
    {#each [45, 0] as start (start)}
      {#each range(4) as point (point)}
        <g transform="rotate({start + point * 90}) scale({start ? 0.62 : 1})">
          <path class="lit" d="M0 0 0-98-14-14Z" />
          <path class="shaded" d="M0 0 0-98 14-14Z" />
        </g>
      {/each}
    {/each}
  </g>
  <circle class="pin" r="7" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
  .ring,
  .ticks {
    fill: none;
    stroke: var(--idle);
  }
  .ticks {
    stroke-width: 6;
    stroke-dasharray: 0.6 4.4;
  }
  .lit,
  .shaded {
    fill: var(--hull);
    stroke: var(--hull);
    stroke-linejoin: round;
  }
  .lit {
    fill: var(--deck);
  }
  .pin {
    fill: var(--gold);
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
