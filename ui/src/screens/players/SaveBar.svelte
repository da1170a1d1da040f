<!-- @component "Save", under the reason why a name was refused. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte';

  const { refusal, onsave }: { refusal: string; onsave: () => unknown } = $props();
</script>

<p id="refusal" class="outcome" role="status">{refusal}</p>
<div class="bar"><button class="button main" onclick={onsave}>{t('save')}</button></div>

<style>
  p {
    box-sizing: content-box;
    padding-top: 4px;
    color: var(--danger);
    font-size: 0.8125rem;
    font-weight: 650;
  }
</style>
