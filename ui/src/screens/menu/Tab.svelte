<!-- @component Leads to one of the menu's places. A badge tells what waits there. -->
<script lang="ts">
  import Fitted from '../../controls/Fitted.svelte';
  import Icon, { type IconName } from '../../controls/Icon.svelte';
  import { navigation, type Place } from '../../session/navigation.svelte';

  interface Props {
    place: Place;
    icon: IconName;
    name: string;
    /** A badge with no icon and no count is a dot. */
    news?: { words: unknown[]; icon?: IconName; count: number; isWaiting: boolean };
  }

  const { place, icon, name, news }: Props = $props();
</script>

<button
  aria-label={[name, ...(news?.words ?? [])].filter(Boolean).join(', ')}
  style:flex-grow={Math.max(8, name.length)}
  aria-current={navigation.place === place ? 'page' : undefined}
  onclick={() => (navigation.place = place)}
>
  <span class="sign" aria-hidden="true">
    <Icon name={icon} />
    {#if news}
      <span class={['badge', { isWaiting: news.isWaiting }]} data-count={news.count || ''}>
        {#if news.icon}<Icon name={news.icon} />{/if}
      </span>
    {/if}
  </span>
  <Fitted text={name} />
</button>

<style>
  button {
    display: grid;
    flex-basis: 0;
    max-width: calc(170 * var(--unit));
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    color: var(--muted);
    font-size: min(0.8125rem, 16 * var(--unit));
    font-weight: 600;
    line-height: 1.15;
  }
  .sign {
    position: relative;
    display: flex;
    padding: 2px calc(16 * var(--unit));
    border: 1px solid transparent;
    border-radius: 1rem;
  }
  [aria-current] {
    color: var(--ink);
  }
  [aria-current] .sign {
    background: var(--accent);
    color: var(--on-accent);
  }
  .badge {
    position: absolute;
    top: -1px;
    left: 70%;
    display: flex;
    align-items: center;
    min-width: 1em;
    min-height: 1em;
    padding: 0 0.25em;
    border: 1.5px solid var(--paper);
    border-radius: 1em;
    background: #2f7a3c;
    color: #fff;
    font-size: calc(13 * var(--unit));
    font-weight: 750;
    line-height: 1.25;
  }
  /* Drawn and not written, since the button's label says it in words. */
  .badge::after {
    content: attr(data-count);
  }
  .isWaiting {
    background: var(--gold);
    box-shadow: inset 0 0 0 1px #9a5700;
    color: #12283c;
  }
  .badge > :global(svg) {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 3;
  }
  /* Four tabs leave a long badge no room to stick out. */
  @container (max-width: 420px) {
    .badge {
      right: calc(-7 * var(--unit));
      left: auto;
    }
    button:last-child .badge {
      right: 0;
    }
  }
  @media (forced-colors: active) {
    :not([aria-current]) > .sign {
      border-color: ButtonFace;
    }
    [aria-current] .sign {
      border: 2px solid Highlight;
    }
  }
</style>
