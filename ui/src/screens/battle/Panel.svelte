<!-- @component A status with a row of buttons: under it, or beside it where the box is long. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Without `buttons` the status has the whole box. */
  const { children, buttons }: { children: Snippet; buttons?: Snippet } = $props();
</script>

<div class="box">
  <div class="parts">
    <div class="told">{@render children()}</div>
    {#if buttons}<div class="buttons">{@render buttons()}</div>{/if}
  </div>
</div>

<style>
  .box {
    height: 100%;
    container-type: size;
  }
  .parts {
    display: flex;
    flex-direction: column;
    gap: calc(5 * var(--unit));
    height: 100%;
  }
  .told {
    flex: 1 1 0;
    min-height: 0;
  }
  .buttons {
    display: flex;
    flex: 0 0 calc(48 * var(--unit));
    gap: inherit;
  }
  @container (min-aspect-ratio: 5) {
    .parts {
      flex-direction: row;
    }
    .buttons {
      flex-basis: max(4 * var(--tap) + 15 * var(--unit), min(50%, 440 * var(--unit)));
    }
  }
</style>
