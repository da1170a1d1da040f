<script lang="ts" module>
  import type { Snippet } from 'svelte';

  interface Answer {
    label: string;
    action: () => unknown;
  }

  /** Without `confirm` or `choices` it only informs. */
  export interface Question {
    title: string;
    body: string | Snippet;
    confirm?: Answer;
    /** Answers of equal weight. */
    choices?: Answer[];
  }
</script>

<script lang="ts">
  import { t } from '../i18n/text.svelte';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());

  /** The dialog's own event comes a moment later, and a tap could slip in before it. */
  function close(): void {
    dialog.close();
    onclose();
  }

  function choose(answer: Answer | undefined): void {
    const action = answer?.action;
    close();
    action?.();
  }
</script>

<dialog class="card" aria-labelledby="question" bind:this={dialog} {onclose}>
  <h2 id="question">{question.title}</h2>
  {#if typeof question.body === 'string'}
    <p>{question.body}</p>
  {:else}
    {@render question.body()}
  {/if}
  <div class="answers">
    {#each question.choices ?? [] as choice, at (at)}
      <button class="button main choice" onclick={() => choose(choice)}>{choice.label}</button>
    {/each}
    <button class="button" onclick={close}>
      {question.confirm || question.choices ? t('cancel') : t('close')}
    </button>
    {#if question.confirm}
      <button class="button main" onclick={() => choose(question.confirm)}>{question.confirm.label}</button>
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: min(24rem, 100% - 24px);
    max-width: none;
    max-height: calc(100% - 24px);
    margin: auto;
    padding: min(1.25rem, 6vmin);
    color: inherit;
    box-shadow: 0 16px 48px #0006;
  }
  dialog::backdrop {
    background: #06101a99;
  }
  h2 {
    margin-bottom: 8px;
    font: 700 1.3rem/1.2 var(--display);
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 18px;
  }
  button {
    flex: 1 1 6rem;
  }
  .choice {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
</style>
