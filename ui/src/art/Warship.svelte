<!-- @component The cover: a warship under fire, for a `Seascape`. -->
<path class="gulls" d="M62 22q6-7 12 0q6-7 12 0M98 8q4-5 9 0q4-5 9 0" />
<path fill="var(--hull)" opacity="0.45" d="M18 90l3 7h44l5-8-17 1v-4h-7v-5h-3v-6h-1v6h-5v5h-7v4z" />
<g class="ship">
  <path class="rigging" d="M196 22V-2M187 8h18M104 82V68" />
  <path fill="var(--gold)" d="M197-2l20 4-20 5z" />
  <path fill="var(--hull)" d="M146 84V66h12l-3-22h16l3 22h8V40h5V22h19v18h10v14h8v12h14v18z" />
  <path fill="var(--hull)" d="M116 84l3-11h18l3 11zM244 82l3-14h19l5 14zM276 81l2-9h16l4 9z" />
  <path class="guns" d="M120 77l-14-4M264 72l25-9M294 76l20-6" />
  <path fill="var(--hull)" d="M92 83h142l98-6q-10 17-26 37H104q-10-14-12-31z" />
  <path
    class="lights"
    d="M191 30h0M197 30h0M203 30h0M189 48h0M198 48h0M207 48h0M156 74h0M170 74h0M184 74h0M198 74h0M212 74h0M226 74h0"
  />
  <path class="stripe" d="M97 91h138l89-5M157 51h14" />
</g>
<g class="splash">
  <path d="M340 110q6-6 2-15q-2-6 3-5q3 1 5 7q1-10 0-18q0-7 5-7t5 7q-1 8 0 18q2-6 5-7q5-1 3 5q-4 9 2 15z" />
  <path stroke="#fff" stroke-width="4" d="M339 82h0M347 68h0M356 62h0M365 69h0M372 83h0" />
</g>

<style>
  .gulls,
  .rigging,
  .guns,
  .lights,
  .stripe {
    fill: none;
    stroke: var(--hull);
    stroke-width: 2;
  }
  .gulls {
    opacity: 0.6;
  }
  .guns {
    stroke-width: 3.5;
  }
  .lights,
  .stripe {
    stroke: var(--deck);
  }
  .lights {
    stroke-width: 4;
  }
  .splash {
    fill: #fff;
    transform-origin: 355px 108px;
    animation: rise 700ms 500ms ease-out backwards;
  }
  .ship {
    animation: sail 1200ms ease-out;
  }
  @keyframes sail {
    from {
      transform: translateX(-36px);
    }
  }
  @keyframes rise {
    from {
      transform: scale(0.4, 0);
    }
    60% {
      transform: scaleY(1.25);
    }
  }
</style>
