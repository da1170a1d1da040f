<script lang="ts">
  import type { GamePage, PastGame, PlayerId } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { huntName, huntRules } from '../../words/hunts';
  import PastList from './PastList.svelte';

  const { hunts, player }: { hunts: GamePage; player: PlayerId } = $props();
</script>

<PastList
  title={t('statistics-pastHunts')}
  {player}
  list="hunts"
  first={hunts}
  few={3}
  pageOf={(game) => ({ kind: 'huntResult', game })}
>
  {#snippet words({ terms, gaveUp, shots }: PastGame)}
    <b>{terms.hunt && huntName(terms.hunt)}</b>
    <span class="aside">{huntRules(terms)} · {gaveUp ? t('hunt-givenUp') : t('shots', { shots })}</span>
  {/snippet}
</PastList>
