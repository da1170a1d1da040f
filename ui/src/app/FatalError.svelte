<!-- @component Stands in for a screen that cannot be shown. -->
<script lang="ts">
  import Compass from '../art/Compass.svelte';
  import type { Task } from '../bindings';
  import { takeFocus } from '../controls/focus';
  import CopyLog from '../frame/CopyLog.svelte';
  import { t } from '../i18n/text.svelte';
  import { failures } from '../session/failures.svelte';
  import { refusalText } from '../words/refusals';

  const { task, ontry, onmenu }: { task: Task; ontry: () => unknown; onmenu?: () => unknown } = $props();
  const later = $derived(failures.latest?.task === task ? undefined : failures.latest?.task);
  const cause = $derived(failures.latest?.cause.kind === 'files' ? refusalText(failures.latest.cause) : '');
</script>

<div class="fatal">
  <div class="stack">
    <div class="rose"><Compass /></div>
    <h1 tabindex="-1" {@attach takeFocus}>{t('failures-title')}</h1>
    <p role="alert">{t(`failures-${task}`)} {later && t(`failures-${later}`)} {cause}</p>
    <button class="button main" onclick={ontry}>{t('tryAgain')}</button>
    {#if onmenu}<button class="button" onclick={onmenu}>{t('menu')}</button>{/if}
    <CopyLog />
  </div>
</div>

<style>
  .fatal {
    display: grid;
    height: 100%;
    padding: var(--gap);
    overflow-y: auto;
    text-align: center;
  }
  .stack {
    width: min(100%, 20rem);
    margin: auto;
    gap: 8px;
  }
  .rose {
    width: min(8rem, 20vh);
    aspect-ratio: 1;
    margin: auto;
    rotate: 35deg;
  }
  h1 {
    margin-top: 8px;
    font: 700 1.5rem/1.15 var(--display);
  }
  p {
    margin-bottom: 8px;
    color: var(--muted);
  }
</style>
