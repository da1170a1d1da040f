<!-- @component A hand whose finger presses on the origin. -->
<g>
  <circle r="19" />
  <circle r="33" stroke-opacity="0.5" />
  <path
    d="M-9 4a9 9 0 0 1 18 0V26q13-8 17 4 12-6 16 5 13-4 15 9V60q0 14-10 25H4Q-8 68-26 50q-5-13 8-12L-9 46Z"
  />
</g>

<style>
  g {
    animation: press 700ms 2 ease-in-out;
  }
  circle {
    fill: none;
    stroke: var(--gold);
    stroke-width: 6;
  }
  path {
    fill: #fffcf4;
    stroke: #12283c;
    stroke-width: 4;
  }
  @keyframes press {
    50% {
      scale: 0.85;
    }
  }
</style>
