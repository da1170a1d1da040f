<script lang="ts">
  import type { Menu } from '../../bindings';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import GameRow from './GameRow.svelte';

  const { menu }: { menu: Menu } = $props();
</script>

<Page title={t('saved-title')} isNarrow>
  {#if menu.lastGame?.isFinished}
    <section class="stack">
      <h2 class="caption">{t('saved-lastGame')}</h2>
      <div class="card"><GameRow game={menu.lastGame} isInList /></div>
    </section>
  {/if}
  <section class="stack">
    <h2 class="caption">{t('menu-continue')}</h2>
    <div class="card">
      {#each menu.unfinished as game, at (at)}<GameRow {game} isInList />{/each}
    </div>
    <p class="aside">{t('saved-about')}</p>
  </section>
</Page>
