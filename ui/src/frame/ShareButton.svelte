<!--
@component Hands `text` to a phone's share sheet. A desktop puts it on the clipboard, and says so on the button.
It waits while there is no text.
-->
<script lang="ts">
  import { guard } from '../controls/guard.svelte';
  import Icon from '../controls/Icon.svelte';
  import { announcer } from '../feedback/announcer.svelte';
  import { t } from '../i18n/text.svelte';
  import { session } from '../session/session.svelte';

  interface Props {
    shareLabel: string;
    copyLabel: string;
    text?: string;
    onshared?: () => unknown;
  }

  const { shareLabel, copyLabel, text, onshared }: Props = $props();
  let copied = $state<string>();

  async function share(): Promise<void> {
    // The sheet takes a moment to come, and a double tap would open two.
    guard.close();
    if (text && (await session.ask('share_text', { text })) !== undefined) onshared?.();
  }

  async function copy({ currentTarget }: { currentTarget: Element }): Promise<void> {
    guard.close(currentTarget);
    if (!text || (await session.ask('copy_text', { text })) === undefined) return;
    copied = text;
    announcer.say(t('copied'));
    onshared?.();
  }
</script>

{#if session.view.isOnPhone}
  <button class="button main" disabled={!text} onclick={share}>
    <Icon name="share" />
    {shareLabel}
  </button>
{:else}
  <button class="button main" disabled={!text} onclick={copy}>
    <Icon name={text && copied === text ? 'check' : 'copy'} />
    {copyLabel}
  </button>
{/if}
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
