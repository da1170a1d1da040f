<!-- @component A box with a fixed place. Whatever it holds, it moves nothing else. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Rect } from './rect';

  const { at, children, ...box }: { at: Rect } & HTMLAttributes<HTMLDivElement> = $props();
</script>

<div
  {...box}
  style:left="{at.x}px"
  style:top="{at.y}px"
  style:width="{at.width}px"
  style:height="{at.height}px"
>
  {@render children?.()}
</div>

<style>
  div {
    position: absolute;
    contain: size layout;
  }
</style>
