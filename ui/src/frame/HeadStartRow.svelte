<!-- @component The head start of the next game, or the offer of one. A tap opens the choice, with a suggestion. -->
<script lang="ts">
  import type { HeadStart } from '../bindings';
  import { SIDES } from '../board/sides';
  import Choice from '../controls/Choice.svelte';
  import Icon from '../controls/Icon.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import { t } from '../i18n/text.svelte';
  import { navigation } from '../session/navigation.svelte';
  import { session } from '../session/session.svelte';
  import { sideName } from '../words/names';
  import { headStartText } from '../words/rules';

  const terms = $derived(session.view.screen.terms);
  const { chosen, offer, suggestion, mostTurns } = $derived(session.view.headStart);
  let wish = $state<HeadStart>({ side: 'first', turns: 0 });

  const inForce = $derived(chosen && headStartText(terms, chosen));
  const text = $derived.by(() => {
    if (!offer) return inForce;
    const values = { name: sideName(terms, offer.side), turns: offer.turns };
    const offered = offer.turns ? t('headStart-offer', values) : t('headStart-offerNone');
    return inForce ? `${inForce}. ${offered}` : offered;
  });

  function ask(): void {
    wish = { ...(offer ?? chosen ?? suggestion) };
    navigation.question = {
      title: t('headStart'),
      body: choices,
      answers: [{ label: t('save'), action: () => session.change({ kind: 'headStart', ...wish }) }],
      oncancel: () => offer && session.change({ kind: 'declineHeadStart' }),
    };
  }
</script>

{#snippet choices()}
  <div class="stack">
    <p>{t('headStart-about')}</p>
    {#if terms.people.second}
      <Choice
        label={t('headStart-whose')}
        values={SIDES}
        nameOf={(side) => sideName(terms, side)}
        value={wish.side}
        onchoose={(side) => (wish.side = side)}
      />
    {/if}
    <div class="card">
      <Stepper
        label={t('headStart-turns')}
        value={wish.turns}
        max={mostTurns}
        onstep={(step) => (wish.turns += step)}
      />
    </div>
    <p class="aside">
      {suggestion.turns
        ? t('headStart-suggested', { name: sideName(terms, suggestion.side), turns: suggestion.turns })
        : t('headStart-suggestedNone')}
    </p>
  </div>
{/snippet}

{#if text}
  <LinkRow icon="flag" name={t('headStart')} class={{ offer }} onclick={ask}>{text}</LinkRow>
{:else}
  <button onclick={ask}><Icon name="flag" />{t('headStart')}</button>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding-inline: 8px 10px;
    font-size: 0.8125rem;
    font-weight: 600;
  }
  p:first-child {
    margin-bottom: 4px;
  }
  :global(.offer > :first-child) {
    color: var(--sight);
    fill: var(--gold);
  }
</style>
