<script lang="ts">
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import type { News } from './news.svelte';

  const { news }: { news: News } = $props();
  /** The system's file dialog may be slow to come, and a second tap would open another. */
  let isBusy = $state(false);

  async function withFile<T>(ask: () => Promise<T>): Promise<T> {
    news.tell({});
    isBusy = true;
    return ask().finally(() => (isBusy = false));
  }

  async function exportData(): Promise<void> {
    if (!isBusy && (await withFile(() => session.ask('export', { title: t('transfer-export') }))))
      news.tell({ transfer: 'export' });
  }

  async function importData(): Promise<void> {
    const preview =
      !isBusy && (await withFile(() => session.ask('preview_import', { title: t('transfer-import') })));
    if (preview && navigation.page?.kind === 'settings')
      navigation.open({ kind: 'import', preview, ondone: () => news.tell({ transfer: 'import' }) });
  }

  function undo(): void {
    const action = async (): Promise<unknown> =>
      (await session.change({ kind: 'undoImport' })) && news.tell({ transfer: 'undoImport' });
    navigation.confirm(
      t('transfer-undoQuestion'),
      t('transfer-undoWarning'),
      t('transfer-undoConfirm'),
      action,
    );
  }
</script>

<section class="stack">
  <h2 class="caption">{t('transfer-title')}</h2>
  <p class="aside">{t('transfer-about')}</p>
  <div class="pair">
    <button class="button" aria-disabled={isBusy} onclick={exportData}>{t('transfer-export')}</button>
    <button class="button" aria-disabled={isBusy} onclick={importData}>{t('transfer-import')}</button>
  </div>
  {#if session.view.canUndoImport}
    <button class="button" onclick={undo}>{t('transfer-undo')}</button>
  {/if}
  <p class="aside outcome" role="status">{news.transfer ? t(`transfer-done-${news.transfer}`) : ''}</p>
</section>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .pair button {
    flex: 1 1 6rem;
  }
</style>
