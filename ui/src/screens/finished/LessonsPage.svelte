<script lang="ts">
  import type { Lessons as Learned } from '../../bindings';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import Lessons from './Lessons.svelte';

  const { lessons }: { lessons: Learned } = $props();
</script>

<Page title={t('lessons-title')} isNarrow>
  <section class="stack"><Lessons {lessons} /></section>
</Page>
