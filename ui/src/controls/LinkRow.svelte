<!-- @component A row that leads to a page or a question. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  const { icon, name, children, ...button }: { icon: IconName; name: string } & HTMLButtonAttributes =
    $props();
</script>

<button {...button} class={['row', button.class]}>
  <Icon name={icon} />
  <span class="words"><b>{name}</b> <span class="aside">{@render children?.()}</span></span>
  <Icon name="next" />
</button>

<style>
  .row {
    padding: 3px 8px 3px 14px;
    line-height: 1.2;
  }
</style>
