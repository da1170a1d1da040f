<!-- @component A hand over the waters, for a player who has never fired. Taps go through it. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte';
</script>

<div class="where" aria-hidden="true">
  <p class="bubble">{t('battle-whereToFire')}</p>
  <svg viewBox="-40 -40 110 130">
    <circle r="19" />
    <circle r="33" stroke-opacity="0.5" />
    <path
      d="M-9 4a9 9 0 0 1 18 0V26q13-8 17 4 12-6 16 5 13-4 15 9V60q0 14-10 25H4Q-8 68-26 50q-5-13 8-12L-9 46Z"
    />
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 8%;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }
  p {
    font-size: min(1.0625rem, 24 * var(--unit));
  }
  svg {
    width: calc(76 * var(--unit));
    margin-left: calc(20 * var(--unit));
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
