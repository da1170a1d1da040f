<script lang="ts">
  import type { Zoom } from '../board/zoom.svelte';
  import { t } from '../i18n/text';
  import IconButton from './IconButton.svelte';

  const { zoom }: { zoom: Zoom } = $props();
</script>

{#if zoom.isNeeded}
  <IconButton
    class="button square"
    icon={zoom.isOn ? 'zoomOut' : 'zoomIn'}
    label={zoom.isOn ? t().zoomOut : t().zoomIn}
    onclick={() => (zoom.isOn = !zoom.isOn)}
  />
{/if}
