<script lang="ts">
  import type { ImportPreview } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import ImportSummary from './ImportSummary.svelte';

  let done = $state<'export' | 'import' | 'undoImport'>();
  let preview = $state.raw<ImportPreview>();

  async function exportData(): Promise<void> {
    done = undefined;
    if (await session.ask('export', { title: t('transfer-export') })) done = 'export';
  }

  async function importData(): Promise<void> {
    done = undefined;
    const picked = await session.ask('preview_import', { title: t('transfer-import') });
    if (!picked || navigation.page?.kind !== 'settings') return;
    preview = picked;
    navigation.confirm(t('transfer-question'), summary, t('transfer-confirm'), () => replace('import'));
  }

  function undo(): void {
    const action = (): unknown => replace('undoImport');
    navigation.confirm(
      t('transfer-undoQuestion'),
      t('transfer-undoWarning'),
      t('transfer-undoConfirm'),
      action,
    );
  }

  async function replace(kind: 'import' | 'undoImport'): Promise<void> {
    if (await session.change({ kind })) done = kind;
  }
</script>

{#snippet summary()}
  {#if preview}<ImportSummary {preview} />{/if}
{/snippet}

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
