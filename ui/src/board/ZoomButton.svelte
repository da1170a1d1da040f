<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import { t } from '../i18n/text.svelte';
  import type { Zoom } from './zoom.svelte';

  const { zoom }: { zoom: Zoom } = $props();
</script>

<IconButton
  class="button square"
  icon={zoom.isWanted ? 'zoomOut' : 'zoomIn'}
  label={zoom.isWanted ? t('zoomOut') : t('zoomIn')}
  onclick={() => zoom.turn(!zoom.isWanted)}
/>
