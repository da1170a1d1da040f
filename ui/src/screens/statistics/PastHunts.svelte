<script lang="ts">
  import type { PastGame } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { huntName, huntRules } from '../../words/hunts';
  import PastList from './PastList.svelte';

  const { hunts }: { hunts: PastGame[] } = $props();
</script>

<PastList
  title={t('statistics-pastHunts')}
  games={hunts}
  few={3}
  pageOf={(game) => ({ kind: 'huntResult', game })}
>
  {#snippet words({ terms, gaveUp, shots }: PastGame)}
    <b>{terms.hunt && huntName(terms.hunt)}</b>
    <span class="aside">{huntRules(terms)} · {gaveUp ? t('hunt-givenUp') : t('shots', { shots })}</span>
  {/snippet}
</PastList>
