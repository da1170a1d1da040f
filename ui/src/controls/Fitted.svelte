<!-- @component A text that fills its parent. Where it would not fit it shrinks, and leaves out the `more`, from the last. -->
<script lang="ts">
  import { fitText } from './fit';

  const { text, more = [] }: { text: string; more?: string[] } = $props();
</script>

<span class="fitted" {@attach fitText(text, more)}>
  <span>
    {text}{#each more as part, at (at)}<span data-spare>{` ${part}`}</span>{/each}
  </span>
</span>
