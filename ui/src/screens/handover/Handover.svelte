<script lang="ts">
  import type { Handover } from '../../bindings';
  import { fitText } from '../../controls/fit';
  import Fitted from '../../controls/Fitted.svelte';
  import { takeFocus } from '../../controls/focus';
  import { guard } from '../../controls/guard.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../context';
  import Emblem from '../shared/Emblem.svelte';
  import { lookOf, sideName } from '../shared/names';
  import { starterText } from '../shared/rules';
  import Swell from '../shared/Swell.svelte';
  import TopBar from '../shared/TopBar.svelte';

  const { handover }: { handover: Handover } = $props();
  const session = getSession();
  const { terms, to, isToPlace } = $derived(handover);
  const name = $derived(sideName(terms, to));
  const note = $derived(
    [
      t(isToPlace ? 'handover-toPlace' : 'handover-toFire', { name }),
      isToPlace && terms.setup.starter === 'lot' && starterText(terms),
    ]
      .filter(Boolean)
      .join(' '),
  );
</script>

<div class="handover on-colour" data-look={lookOf(terms, to)}>
  <TopBar {terms} />
  <div class="sign"><Emblem look={lookOf(terms, to)} /></div>
  <div class="words fitted" {@attach fitText(note)}>
    <div>
      <h1 tabindex="-1" {@attach takeFocus}>{t('handover-title')}</h1>
      <p>{note}</p>
    </div>
  </div>
  <button
    class="button main"
    aria-disabled={guard.isClosed}
    onclick={() => session.act({ kind: 'takeDevice' })}
  >
    <Fitted text={t('handover-take', { name })} />
  </button>
  <div class="sea"><Swell /></div>
</div>

<style>
  .handover {
    display: grid;
    /* The last row keeps the button clear of where "Ready" and "End turn" stood. */
    grid-template:
      'top' auto 'sign' minmax(0, 5fr) 'words' min(7.5rem, 28cqh) 'take' min(3.5rem, 16cqh) 'sea' minmax(
        72px,
        3fr
      )
      / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap);
    text-align: center;
  }
  .sign {
    --emblem: min(90cqh, 45cqw);
    display: grid;
    place-items: end center;
    container-type: size;
  }
  .sign > :global(*) {
    border: calc(var(--emblem) / 25) solid #fffcf4;
    border-radius: 50%;
  }
  .words {
    font-size: 1rem;
  }
  h1 {
    margin-bottom: 0.15em;
    font: 700 2em/1.15 var(--display);
  }
  button {
    justify-self: center;
    width: min(100%, 18rem);
    font-size: 1.0625rem;
  }
  .sea {
    align-self: end;
    height: 70%;
    margin-inline: calc(-1 * var(--gap));
    color: #0003;
  }
</style>
