<!-- @component News of the stored files, which stays, and of a refused action, which passes. -->
<script lang="ts">
  import type { Notice } from '../bindings';
  import { list, t } from '../i18n/text.svelte';
  import { troubleText } from '../screens/shared/trouble';
  import { session } from './session.svelte';

  const TROUBLE_MILLISECONDS = 3500;
  const FILES = ['game', 'settings', 'history', 'habits'] as const;

  $effect(() => {
    if (!session.trouble) return;
    const timer = setTimeout(() => (session.trouble = undefined), TROUBLE_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  function noticeText(notice: Notice): string {
    if (notice.kind === 'settingsRestored') return t('notices-settingsRestored');
    if (notice.kind === 'fieldsSkipped') return t('notices-fieldsSkipped', { fields: list(notice.fields) });
    const stem = FILES.find((stem) => notice.file.startsWith(stem));
    const damage = t(`notices-damage-${notice.damage}`, {
      file: stem ? t(`notices-files-${stem}`) : notice.file,
    });
    return `${damage} ${notice.kept ? t('notices-setAside', { copy: notice.kept }) : t('notices-leftAlone')}`;
  }
</script>

{#if session.view.unsaved}
  <p class="warning unsaved" role="alert">{t('notices-unsaved')}</p>
{/if}
{#if session.view.notices.length}
  <div class="warning" role="alert">
    <div>
      {#each session.view.notices as notice, at (at)}
        <p>{noticeText(notice)}</p>
      {/each}
    </div>
    <button onclick={() => session.act({ kind: 'dismissNotices' })}>{t('ok')}</button>
  </div>
{/if}
{#if session.trouble}
  <p class="toast" role="alert">{troubleText(session.trouble)}</p>
{/if}

<style>
  .warning {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    max-height: 45%;
    padding: 8px 12px;
    overflow-y: auto;
    background: var(--gold);
    color: #12283c;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  .unsaved {
    padding: 3px 8px;
    font-weight: 600;
    text-align: center;
  }
  button {
    flex: none;
    border: 1.5px solid;
    font-weight: 700;
    outline-color: currentColor;
  }
  .toast {
    position: absolute;
    top: 6px;
    right: 8px;
    left: 8px;
    z-index: 5;
    width: fit-content;
    margin: auto;
    padding: 9px 16px;
    border-radius: var(--round);
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
    text-align: center;
    box-shadow: 0 4px 16px #0004;
    pointer-events: none;
  }
</style>
