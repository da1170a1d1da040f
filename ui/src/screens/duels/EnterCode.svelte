<script lang="ts">
  import { onMount } from 'svelte';
  import Bottle from '../../art/Bottle.svelte';
  import Seascape from '../../art/Seascape.svelte';
  import type { Refusal } from '../../bindings';
  import { isComposing } from '../../controls/composing';
  import Icon from '../../controls/Icon.svelte';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { refusalText } from '../../words/refusals';

  /** What another app has shared is tried at once. */
  const { shared }: { shared?: string } = $props();
  let text = $state('');
  let refusal = $state.raw<Refusal>();
  let field: HTMLElement | undefined;
  let startButton: HTMLElement | undefined;

  onMount(() => {
    if (shared === undefined) requestAnimationFrame(() => field?.focus());
    else void start((text = shared));
  });

  async function paste(): Promise<void> {
    const pasted = await session.ask('paste', {}, (cause) => (refusal = cause));
    if (pasted === undefined) return;
    [text, refusal] = [pasted, undefined];
    startButton?.focus();
  }

  async function start(wanted = text, despiteFlaw = false): Promise<void> {
    // Half an emoji, from a message that was cut, is no text that Rust can be sent.
    const message = { kind: 'message', text: wanted.replace(/\p{Surrogate}/gu, ' '), despiteFlaw } as const;
    const hasGone = await navigation.go(message, (cause) => (refusal = cause));
    // Several new letters lead to the list of them.
    if (hasGone && session.view.screen.kind === 'menu') navigation.place = 'duels';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    void start();
  }
</script>

<Page title={t('code-enter')} isNarrow>
  <section class="stack">
    <div class="picture"><Seascape><Bottle /></Seascape></div>
    <!-- The button is above the field, where no keyboard covers it. -->
    <div class="about">
      <p id="code-about">{t('code-paste')}</p>
      <button class="button" onclick={paste}><Icon name="paste" />{t('paste')}</button>
    </div>
    <!-- A plain field would join the lines of a pasted message, and so its words. -->
    <textarea
      rows="3"
      aria-label={t('code-enter')}
      aria-describedby="code-about code-refusal"
      aria-invalid={Boolean(refusal)}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      bind:value={text}
      oninput={() => (refusal = undefined)}
      {onkeydown}
      bind:this={field}></textarea>
    <p id="code-refusal" class="refusal" role="alert">{refusal && refusalText(refusal)}</p>
    {#each refusal?.kind === 'whichCode' ? refusal.detail.codes : [] as code (code)}
      <button class="button" onclick={() => start(code)}>{code}</button>
    {/each}
    {#if refusal?.kind === 'besideFlaw'}
      <button class="button" onclick={() => start(text, true)}>{t('code-openOther')}</button>
    {:else if refusal?.kind === 'readBefore'}
      {const game = $derived(refusal.detail)}
      <button class="button" onclick={() => navigation.go({ kind: 'resume', game })}>{t('duel-open')}</button>
    {/if}
  </section>
  {#snippet footer()}
    <div class="bar">
      <button class="button main" bind:this={startButton} onclick={() => start()}>{t('menu-start')}</button>
    </div>
  {/snippet}
</Page>

<style>
  /* It gives way to a phone's keyboard. */
  .picture {
    --scene: 80%;
    position: relative;
    height: clamp(0px, 60cqh - 260px, 170 * var(--unit));
    border-radius: calc(14 * var(--unit));
    isolation: isolate;
  }
  .about {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }
  .about button {
    padding-inline: 1em;
  }
  .about p {
    flex: 1 1 9rem;
  }
  textarea {
    padding-block: 10px;
    font-weight: 600;
    letter-spacing: 0.04em;
    resize: none;
  }
  .refusal {
    color: var(--danger);
    font-weight: 600;
  }
</style>
