<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import { t } from '../i18n/text.svelte';
  import type { Zoom } from './zoom.svelte';

  const { zoom }: { zoom: Zoom } = $props();
</script>

{#if zoom.isNeeded}
  <IconButton
    class="button square"
    icon={zoom.isOn ? 'zoomOut' : 'zoomIn'}
    label={zoom.isOn ? t('zoomOut') : t('zoomIn')}
    onclick={() => (zoom.isOn = !zoom.isOn)}
  />
{/if}
