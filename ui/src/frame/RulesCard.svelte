<!-- @component The rules in force, in full. -->
<script lang="ts">
  import type { Terms } from '../bindings';
  import { t } from '../i18n/text.svelte';
  import { boardAndFleet, starterText, touchingText } from '../words/rules';

  const { terms }: { terms: Terms } = $props();
  const { hitShootsAgain, salvo, mines } = $derived(terms.setup);
</script>

<ul>
  <li>{boardAndFleet(terms.setup)}</li>
  <li>{touchingText(terms.setup)}</li>
  {#if terms.hunt}
    <li>{t('hunt-rule')}</li>
    {#if terms.hunt.kind === 'sea'}<li>{t('hunt-parMeans', terms.hunt)}</li>{/if}{:else}<li>
      {salvo ? t('rulesCard-salvo') : hitShootsAgain ? t('rulesCard-shootAgain') : t('rulesCard-oneShot')}
    </li>
    {#if mines}
      <li>{t('rulesCard-mines', { mines })}</li>
    {/if}
    <li>{starterText(terms)}</li>{/if}
  {#if !terms.isCounted}
    <li>{t('players-uncounted')}</li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 6px;
    padding-left: 1.1em;
  }
  li::marker {
    color: var(--sight);
  }
</style>
