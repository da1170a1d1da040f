<!-- @component The rules in force. Where room is short they take two lines, and a tap shows them in full. -->
<script lang="ts">
  import type { Terms } from '../../bindings';
  import { isWide } from '../../board/viewport';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { rulesName, starterText } from '../shared/rules';
  import RulesCard from '../shared/RulesCard.svelte';

  const { terms }: { terms: Terms } = $props();
  const session = getSession();
  const navigation = getNavigation();
  const name = $derived(rulesName(terms, session.options.ownRules));
  const facts = $derived.by(() => {
    const { noTouching, hitShootsAgain, salvo, mines } = terms.setup;
    const shots = salvo
      ? t('rulesCard-salvoInShort')
      : hitShootsAgain
        ? t('rulesCard-shootAgain')
        : t('rulesCard-oneShot');
    return [
      noTouching ? t('rulesCard-noTouching') : t('rulesCard-touching'),
      shots,
      mines && t('rulesCard-minesInShort', { mines }),
      starterText(terms),
    ];
  });
</script>

{#snippet inFull()}<RulesCard {terms} />{/snippet}

{#if isWide.current}
  <section class="card">
    <h2>{name}</h2>
    {@render inFull()}
  </section>
{:else}
  <button onclick={() => (navigation.question = { title: name, body: inFull })}>
    <span class="unseen">{t('rules')}:</span>
    <b>{name}</b> · {facts.filter(Boolean).join(' · ')}
  </button>
{/if}

<style>
  section {
    flex: 1;
    margin-top: 16px;
    padding: 14px 18px;
  }
  h2 {
    margin-bottom: 6px;
    font: 700 1.1rem var(--display);
  }
  button {
    flex: 1;
    padding: 0 2px;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.2;
  }
  b {
    color: var(--accent);
  }
</style>
