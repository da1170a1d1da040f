<!-- @component Puts `text` on the clipboard, and says so on itself. It waits while there is no text. -->
<script lang="ts">
  import Icon from '../../controls/Icon.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';

  const { label, text }: { label: string; text?: string } = $props();
  let copied = $state<string>();

  async function copy(): Promise<void> {
    if (!text || (await session.ask('copy_text', { text })) === undefined) return;
    copied = text;
    announcer.say(t('copied'));
  }
</script>

<button class="button main" disabled={!text} onclick={copy}>
  <Icon name={text && copied === text ? 'check' : 'copy'} />
  {label}
</button>
{#if text && copied === text}<p class="toast" aria-hidden="true">{t('copied')}</p>{/if}

<style>
  .toast {
    top: auto;
    bottom: 100%;
    min-width: 0;
    padding-inline: 1em;
    animation: pass 2.5s forwards;
  }
  @keyframes pass {
    90% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .toast {
      display: none;
    }
  }
</style>
