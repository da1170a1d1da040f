<script lang="ts">
  import { t } from '../i18n/text.svelte';
  import { session } from '../session/session.svelte';

  let isCopied = $state(false);
</script>

<button class="button" onclick={async () => (isCopied = (await session.ask('copy_log', {})) === null)}>
  {t('log-copy')}
</button>
<p class="aside outcome" role="status">{isCopied ? t('log-copied') : t('log-about')}</p>
