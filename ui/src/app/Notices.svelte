<!-- @component News of the stored data and of a failed command, which stay, and of a refused action, which passes. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte';
  import { failures, type Failure } from '../session/failures.svelte';
  import { session } from '../session/session.svelte';
  import { REFUSAL_MILLISECONDS, refusalText } from '../words/refusals';
  import { failureText, noticeText } from './words';

  const SHORT_TEXT = 100;

  const { failure }: { failure: Failure | undefined } = $props();
  const { notices, storageError } = $derived(session.view);

  $effect(() => {
    if (!session.refusal) return;
    const timer = setTimeout(() => (session.refusal = undefined), REFUSAL_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet warning(lines: string[], tryAgain: (() => unknown) | false, dismiss: (() => unknown) | false)}
  <div class="warning" role="alert">
    <div class={['lines', { long: lines.join('').length > SHORT_TEXT }]}>
      {#each lines as line, at (at)}
        <p>{line}</p>
      {/each}
    </div>
    <div class="answers">
      {#if tryAgain}<button onclick={tryAgain}>{t('tryAgain')}</button>{/if}
      {#if dismiss}<button onclick={dismiss}>{t('ok')}</button>{/if}
    </div>
  </div>
{/snippet}

{#if storageError}
  {const unsaved = $derived(t('notices-unsaved', { cause: t(`storageErrors-${storageError}`) }))}
  {@render warning([unsaved], () => session.change({ kind: 'tryAgain' }), false)}
{/if}
{#if failure}
  {@render warning(
    [failureText(failure)],
    () => failures.tryAgain(failure.task),
    !failure.isEssential && (() => failures.dismiss()),
  )}
{:else if notices.length}
  {@render warning(notices.map(noticeText), false, () => session.change({ kind: 'dismissNotices' }))}
{/if}
{#if session.refusal}
  <p class="toast" role="alert">{refusalText(session.refusal)}</p>
{/if}

<style>
  .warning {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 12px;
    max-height: 45%;
    padding: 8px 12px;
    overflow-y: auto;
    background: var(--gold);
    color: #12283c;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  .lines {
    flex: 1 1 10rem;
    max-width: max-content;
  }
  /* A long text gets the whole width of a phone, with the buttons below it. */
  .long {
    flex-basis: 20rem;
  }
  .answers {
    display: flex;
    gap: 6px;
  }
  button {
    padding: 0 10px;
    border: 1.5px solid;
    font-weight: 700;
    outline-color: currentColor;
  }
</style>
