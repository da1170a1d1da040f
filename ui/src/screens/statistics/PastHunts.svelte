<script lang="ts" module>
  import { keptForVisit } from '../shared/visit';

  const keep = keptForVisit<{ shown: number }>();
</script>

<script lang="ts">
  import type { PastGame } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { huntName, huntRules } from '../shared/hunts';

  const { hunts }: { hunts: PastGame[] } = $props();
  const session = getSession();
  const navigation = getNavigation();
  const kept = keep({ shown: 3 });
  let shown = $state(kept.shown);

  async function open({ id }: PastGame): Promise<void> {
    const game = await session.pastGame(id);
    if (game && navigation.page?.kind === 'statistics') navigation.open({ kind: 'huntResult', game });
  }
</script>

<section class="stack">
  <h2 class="caption">{t('statistics-pastHunts')}</h2>
  <div class="card">
    {#each hunts.slice(0, shown) as game, at (at)}
      {const { terms, gaveUp, shots } = $derived(game)}
      <button class="row" onclick={() => open(game)}>
        <span>
          <b>{terms.hunt && huntName(terms.hunt)}</b>
          <span class="aside">{huntRules(terms)} · {gaveUp ? t('hunt-givenUp') : t('shots', { shots })}</span>
        </span>
        <Icon name="next" />
      </button>
    {/each}
  </div>
  {#if shown < hunts.length}
    <button class="button" onclick={() => (shown = kept.shown = hunts.length)}>
      {t('statistics-showAll', { count: hunts.length })}
    </button>
  {/if}
</section>

<style>
  .row {
    padding: 6px 8px 6px 14px;
  }
  .row > span {
    min-width: 0;
  }
</style>
