<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/text.svelte';
  import { navigation, type Question } from '../session/navigation.svelte';

  const props: { question: Question } = $props();
  const question = untrack(() => props.question);
  const answers = question.answers ?? [];
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());

  /** The dialog's own event comes a moment later, and a tap could slip in before it. */
  function cancel(): void {
    if (navigation.question !== question) return;
    dialog.close();
    navigation.back();
  }

  function choose(action: () => unknown): void {
    dialog.close();
    navigation.question = undefined;
    action();
  }
</script>

{#snippet buttons()}
  {#each answers as { label, action }, at (at)}
    <button class={['button main', { choice: answers.length > 1 }]} onclick={() => choose(action)}>
      {label}
    </button>
  {/each}
{/snippet}

<dialog class="card" aria-labelledby="question" bind:this={dialog} onclose={cancel}>
  <h2 id="question">{question.title}</h2>
  {#if typeof question.body === 'string'}
    <p>{question.body}</p>
  {:else}
    {@render question.body()}
  {/if}
  <div class="answers">
    {#if answers.length > 1}{@render buttons()}{/if}
    <button class="button" onclick={cancel}>{answers.length ? t('cancel') : t('close')}</button>
    {#if answers.length === 1}{@render buttons()}{/if}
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
