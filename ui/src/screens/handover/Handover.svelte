<script lang="ts">
  import type { Handover } from '../../bindings';
  import { takeFocus } from '../../controls/focus';
  import { Gate } from '../../controls/taps.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../context';
  import Compass from '../shared/Compass.svelte';
  import { sideName } from '../shared/names';
  import { starterText } from '../shared/rules';
  import TopBar from '../shared/TopBar.svelte';

  const { handover }: { handover: Handover } = $props();
  const session = getSession();
  const name = $derived(sideName(handover.terms, handover.to));
  const gate = new Gate(400);
</script>

<div class="handover">
  <TopBar terms={handover.terms} />
  <div class="rose"><Compass /></div>
  <h1 tabindex="-1" {@attach takeFocus}>{t('handover-title')}</h1>
  <p>
    {t(handover.isToPlace ? 'handover-toPlace' : 'handover-toFire', { name })}
    {#if handover.isToPlace && handover.terms.setup.starter === 'lot'}<br />{starterText(handover.terms)}{/if}
  </p>
  <button
    class="button main"
    aria-disabled={!gate.isOpen}
    onclick={() => gate.isOpen && session.act({ kind: 'takeDevice' })}
  >
    {t('handover-take', { name })}
  </button>
</div>

<style>
  .handover {
    display: grid;
    /* The last row keeps the button clear of where "Ready" and "End turn" stood. */
    grid-template:
      'top' auto 'rose' minmax(0, 5fr) 'title' auto 'note' auto 'take' auto '.' minmax(76px, 3fr)
      / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap);
    overflow-y: auto;
    text-align: center;
  }
  .rose {
    align-self: end;
    height: min(100%, 34cqh);
    padding-bottom: 3cqh;
  }
  h1 {
    font: 700 min(2rem, 11cqw) / 1.15 var(--display);
  }
  p {
    margin: 6px 0 4cqh;
    color: var(--muted);
  }
  button {
    justify-self: center;
    width: min(100%, 16rem);
    overflow-wrap: anywhere;
  }
</style>
