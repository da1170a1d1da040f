<!-- @component The rules in force, in full. -->
<script lang="ts">
  import type { Terms } from '../../bindings';
  import { t } from '../../i18n/text';
  import { boardAndFleet, starterText } from './messages';

  const { terms }: { terms: Terms } = $props();
  const { noTouching, hitShootsAgain, salvo, mines } = $derived(terms.setup);
  const card = $derived(t().rulesCard);
</script>

<ul>
  <li>{boardAndFleet(terms.setup)}</li>
  <li>{noTouching ? card.noTouching : card.touching}</li>
  <li>{salvo ? card.salvo : hitShootsAgain ? card.shootAgain : card.oneShot}</li>
  {#if mines}
    <li>{card.mines(mines)}</li>
  {/if}
  <li>{starterText(terms)}</li>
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
