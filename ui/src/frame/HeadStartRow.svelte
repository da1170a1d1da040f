<!-- @component The head start of the next game, or the offer of one. A tap opens the choice. -->
<script lang="ts">
  import type { HeadStart } from '../bindings';
  import Choice from '../controls/Choice.svelte';
  import Icon from '../controls/Icon.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import { t } from '../i18n/text.svelte';
  import { getNavigation, getSession } from './context';
  import { sideName } from '../words/names';
  import { headStartText } from '../words/rules';

  const session = getSession();
  const navigation = getNavigation();
  const terms = $derived(session.view.screen.terms);
  const { chosen, offer, mostTurns } = $derived(session.view.headStart);
  let wish = $state<HeadStart>({ side: 'first', turns: 0 });

  const text = $derived.by(() => {
    if (offer) return t('headStart-offer', { name: sideName(terms, offer.side), turns: offer.turns });
    return chosen ? headStartText(terms, chosen) : t('headStart-none');
  });

  function ask(): void {
    wish = { side: 'first', turns: 0, ...(offer ?? chosen) };
    const action = (): unknown => session.change({ kind: 'headStart', ...wish });
    navigation.question = { title: t('headStart'), body: choices, confirm: { label: t('save'), action } };
  }
</script>

{#snippet choices()}
  <div class="stack">
    <p>{t('headStart-about')}</p>
    {#if terms.people.second}
      <Choice
        label={t('headStart-whose')}
        options={{ first: sideName(terms, 'first'), second: sideName(terms, 'second') }}
        value={wish.side}
        onchoose={(side) => (wish.side = side)}
      />
    {/if}
    <div class="card">
      <Stepper
        label={t('headStart-turns')}
        value={wish.turns}
        max={mostTurns}
        onstep={(turns) => (wish.turns = turns)}
      />
    </div>
    {#if offer}
      <p class={['aside', { isOff: wish.side !== offer.side || wish.turns !== offer.turns }]}>
        {t('headStart-offered')}
      </p>
    {/if}
  </div>
{/snippet}

<button class={['row', { offer }]} onclick={ask}>
  <Icon name="flag" />
  <span class="words"><b>{t('headStart')}</b> <span class="aside">{text}</span></span>
  <Icon name="next" />
</button>

<style>
  .isOff {
    visibility: hidden;
  }
  p:first-child {
    margin-bottom: 4px;
  }
  .row {
    padding: 3px 8px 3px 14px;
    line-height: 1.2;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .offer > :global(:first-child) {
    color: var(--sight);
    fill: var(--gold);
  }
</style>
