<!-- @component A text that fills its parent, and shrinks where it would not fit. -->
<script lang="ts">
  import { fitText } from './fit';

  const { text }: { text: string } = $props();
</script>

<span class="fitted" {@attach fitText(text)}><span>{text}</span></span>
