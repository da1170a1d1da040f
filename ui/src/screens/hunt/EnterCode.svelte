<script lang="ts">
  import type { Refusal } from '../../bindings';
  import { isComposing } from '../../controls/composing';
  import * as hunts from '../../frame/openHunts';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { refusalText } from '../../words/refusals';

  let text = $state('');
  let refusal = $state.raw<Refusal>();

  async function start(wanted = text): Promise<void> {
    // Half an emoji, from a message that was cut, is no text that Rust can be sent.
    await hunts.start(
      { kind: 'code', text: wanted.replace(/\p{Surrogate}/gu, ' ') },
      (cause) => (refusal = cause),
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    void start();
  }
</script>

<Page title={t('challenge-enter')} isNarrow>
  <section class="stack">
    <p id="code-about">{t('challenge-paste')}</p>
    <!-- A plain field would join the lines of a pasted message, and so its words. -->
    <textarea
      rows="3"
      aria-label={t('challenge-enter')}
      aria-describedby="code-about code-refusal"
      aria-invalid={Boolean(refusal)}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      bind:value={text}
      oninput={() => (refusal = undefined)}
      {onkeydown}
      {@attach (field) => void requestAnimationFrame(() => field.focus())}></textarea>
    <p id="code-refusal" class="refusal" role="alert">{refusal && refusalText(refusal)}</p>
    {#each refusal?.kind === 'whichCode' ? refusal.detail.codes : [] as code (code)}
      <button class="button" onclick={() => start(code)}>{code}</button>
    {/each}
  </section>
  {#snippet footer()}
    <div class="bar"><button class="button main" onclick={() => start()}>{t('menu-start')}</button></div>
  {/snippet}
</Page>

<style>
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
