<!-- @component The rules in force. Where room is short they take two lines, and a tap shows them in full. -->
<script lang="ts">
  import { navigation } from '../../app/navigation.svelte';
  import type { Terms } from '../../bindings';
  import { isWide } from '../../board/viewport';
  import { t } from '../../i18n/text';
  import { rulesName, starterText } from '../shared/messages';
  import RulesCard from '../shared/RulesCard.svelte';

  const { terms }: { terms: Terms } = $props();
  const facts = $derived.by(() => {
    const [{ noTouching, hitShootsAgain, salvo, mines }, card] = [terms.setup, t().rulesCard];
    const shots = salvo ? card.salvoInShort : hitShootsAgain ? card.shootAgain : card.oneShot;
    return [
      noTouching ? card.noTouching : card.touching,
      shots,
      mines && card.minesInShort(mines),
      starterText(terms),
    ];
  });
</script>

{#snippet inFull()}<RulesCard {terms} />{/snippet}

{#if isWide.current}
  <section class="card">
    <h2>{rulesName(terms)}</h2>
    {@render inFull()}
  </section>
{:else}
  <button onclick={() => (navigation.question = { title: rulesName(terms), body: inFull })}>
    <span class="unseen">{t().rules}:</span>
    <b>{rulesName(terms)}</b> · {facts.filter(Boolean).join(' · ')}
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
