<!-- @component The rules in force, in full. -->
<script lang="ts">
  import type { Terms } from '../bindings';
  import { t } from '../i18n/text.svelte';
  import { sideName } from '../words/names';
  import { boardAndFleet, starterText, touchingText } from '../words/rules';
  import { lessonOf, limitText } from '../words/voyage';

  const { terms }: { terms: Terms } = $props();
  const { voyage } = $derived(terms);
  const { hitShootsAgain, salvo, mines } = $derived(terms.setup);
</script>

<ul>
  {#if voyage}<li><b>{lessonOf(voyage)}</b></li>{/if}
  <li>{boardAndFleet(terms.setup)}</li>
  <li>{touchingText(terms.setup)}</li>
  {#if terms.isHunt && !terms.way}
    <li>{t(voyage ? 'voyage-noReturnFire' : 'hunt-rule')}</li>
    {#if terms.hunt?.kind === 'sea'}<li>{t('hunt-parMeans', terms.hunt)}</li>{/if}{:else}<li>
      {salvo ? t('rulesCard-salvo') : hitShootsAgain ? t('rulesCard-shootAgain') : t('rulesCard-oneShot')}
    </li>
    {#if mines}
      <li>{t('rulesCard-mines', { mines })}</li>
    {/if}
    {#if terms.starter}<li>{starterText(terms)}</li>{/if}{/if}
  {#if terms.way && terms.isHunt}<li>{t('duel-rule', { name: sideName(terms, 'second') })}</li>{/if}
  {#if voyage}
    {const { goal } = $derived(voyage)}
    {#if voyage.sonars}<li>{t('sonar-rule')}</li>{/if}
    {#if voyage.hasCounts}<li>{t('counts-rule')}</li>{/if}
    <li>{t(`voyage-measures-${goal.by}`)} {limitText(goal, 3)} {limitText(goal, 2)}</li>
    {#if goal.slips?.length}
      <li>{t('slips-title')} {goal.slips.map((slip) => t(`slips-${slip}`)).join(' ')}</li>
    {/if}
  {/if}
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
