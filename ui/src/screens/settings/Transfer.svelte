<script lang="ts" module>
  import { pageMemory } from '../../frame/pageMemory';

  /** An import is done on a page of its own, and told of here. */
  const keep = pageMemory<{ done?: 'export' | 'import' | 'undoImport' }>();
</script>

<script lang="ts">
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';

  const kept = keep({});
  let done = $state(kept.done);

  async function exportData(): Promise<void> {
    done = undefined;
    if (await session.ask('export', { title: t('transfer-export') })) done = 'export';
  }

  async function importData(): Promise<void> {
    done = kept.done = undefined;
    const preview = await session.ask('preview_import', { title: t('transfer-import') });
    if (preview && navigation.page?.kind === 'settings')
      navigation.open({ kind: 'import', preview, ondone: () => (kept.done = 'import') });
  }

  function undo(): void {
    const action = async (): Promise<unknown> =>
      (await session.change({ kind: 'undoImport' })) && (done = 'undoImport');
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
    <button class="button" onclick={exportData}>{t('transfer-export')}</button>
    <button class="button" onclick={importData}>{t('transfer-import')}</button>
  </div>
  {#if session.view.canUndoImport}
    <button class="button" onclick={undo}>{t('transfer-undo')}</button>
  {/if}
  <p class="aside outcome" role="status">{done ? t(`transfer-done-${done}`) : ''}</p>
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
