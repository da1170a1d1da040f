<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  const { icon, label, ...button }: { icon: IconName; label: string } & HTMLButtonAttributes = $props();
</script>

<button class="glyph" aria-label={label} title={label} {...button}><Icon name={icon} /></button>
