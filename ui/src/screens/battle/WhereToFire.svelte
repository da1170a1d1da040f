<!-- @component A hand over the waters, for a player who has never fired. Taps go through it. -->
<script lang="ts">
  import Hand from '../../board/drawing/Hand.svelte';
  import { t } from '../../i18n/text.svelte';
</script>

<div class="where" aria-hidden="true">
  <p class="bubble">{t('battle-whereToFire')}</p>
  <svg viewBox="-40 -40 110 130">
    <Hand />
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
  }
</style>
