<!-- @component One battle on the chart, with its stars. A tap begins it. -->
<script lang="ts">
  import { levelBadge } from '../../../art/badges';
  import Emblem from '../../../art/Emblem.svelte';
  import Stars from '../../../art/Stars.svelte';
  import { LIMITS } from '../../../bindings';
  import Fitted from '../../../controls/Fitted.svelte';
  import { takeFocus } from '../../../controls/focus';
  import Icon from '../../../controls/Icon.svelte';
  import { sail } from '../../../frame/sail';
  import { t } from '../../../i18n/text.svelte';
  import { battleName, battleTitle } from '../../../words/voyage';
  import type { Mooring } from './route';

  interface Props {
    mooring: Mooring;
    /** The boat has come this far. */
    isNext: boolean;
    /** With no room for its name, it has none. */
    nameWidth?: number;
  }

  const { mooring, isNext, nameWidth }: Props = $props();
  const { stop, level, x, y } = $derived(mooring);
  const { id, number, landmark, stars, isOpen, isBegun } = $derived(stop);
  const label = $derived([
    battleTitle(stop),
    battleName(stop),
    isOpen ? t('voyage-stars', { stars, all: LIMITS.stars }) : t('voyage-notOpen'),
    isBegun && t('menu-continue'),
  ]);
</script>

<li style:left="{x}px" style:top="{y}px" class={{ isOpen, isNext }}>
  <button
    aria-label={label.filter(Boolean).join(', ')}
    title={battleName(stop)}
    aria-current={isNext ? 'step' : undefined}
    aria-disabled={!isOpen}
    onclick={() => sail(id)}
    {@attach isNext && takeFocus}
  >
    {#if landmark === 'animal'}
      <Emblem badge={levelBadge(level)} mood={stars ? 'glad' : 'calm'} />
    {:else}
      {number}
    {/if}
  </button>
  {#if landmark}
    <span class="sign" aria-hidden="true">
      {#if landmark === 'animal'}{number}{:else}<Icon name={landmark} />{/if}
    </span>
  {/if}
  {#if isOpen}<Stars {stars} />{/if}
  {#if nameWidth}
    <p style:width="{nameWidth}px" aria-hidden="true"><Fitted text={battleName(stop)} /></p>
  {/if}
</li>

<style>
  li {
    --size: calc(52 * var(--unit));
    --emblem: 100%;
    --star: calc(17 * var(--unit));
    --idle: #cfe3f1;
    position: absolute;
    display: grid;
    justify-items: center;
    gap: 3px;
    min-width: calc(76 * var(--unit));
    translate: -50% calc(var(--size) / -2);
  }
  button {
    width: var(--size);
    height: var(--size);
    border: 2px solid #cfe3f1;
    border-radius: 50%;
    background: var(--swell-near);
    font: 700 calc(22 * var(--unit)) / 1 var(--display);
    overflow: clip;
    white-space: nowrap;
    text-size-adjust: 100%;
  }
  .isOpen button {
    border-color: #fffcf4;
    background: #fffcf4;
    color: #12283c;
    box-shadow: 0 3px 0 var(--shadow);
  }
  .isNext button {
    background: var(--gold);
    box-shadow: 0 0 0 calc(6 * var(--unit)) #f4b44566;
  }
  .sign {
    position: absolute;
    top: calc(-6 * var(--unit));
    left: calc(50% + 10 * var(--unit));
    display: grid;
    place-items: center;
    width: calc(25 * var(--unit));
    height: calc(25 * var(--unit));
    border-radius: 50%;
    background: #12283c;
    font: 700 calc(14 * var(--unit)) / 1 var(--display);
    pointer-events: none;
    text-size-adjust: 100%;
  }
  .sign > :global(svg) {
    width: 72%;
    height: 72%;
  }
  p {
    height: calc(30 * var(--unit));
    font-size: calc(13 * var(--unit));
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  p > :global(*) {
    align-items: start;
  }
</style>
