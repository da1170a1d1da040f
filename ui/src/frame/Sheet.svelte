<!-- @component A heading in the sky, sections that scroll on the water under it, and buttons that stay. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Seascape from '../art/Seascape.svelte';

  interface Props {
    sky: Snippet;
    /** On a wide window the two stand side by side. */
    first: Snippet;
    second: Snippet;
    buttons: Snippet;
  }

  const { sky, first, second, buttons }: Props = $props();
</script>

<div class="sheet">
  <div class="scroller">
    <div class="sky">
      <Seascape sun={[440, 90]} />
      {@render sky()}
    </div>
    <div class="at-sea">
      <div class="columns">
        <div class="stack">{@render first()}</div>
        <div class="stack">{@render second()}</div>
      </div>
    </div>
  </div>
  <div class="bar">{@render buttons()}</div>
</div>

<style>
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .scroller {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow-y: auto;
    container-type: size;
  }
  .sky {
    --scene: clamp(56px, 14cqh, 130px);
  }
  .columns {
    /* A board that fills what the sky leaves. */
    --board: min(100%, max(150px, 68cqh - 80px));
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(19rem, 40%)), 1fr));
    align-items: center;
    gap: 10px 8px;
    max-width: 56rem;
    margin-inline: auto;
    padding-block: var(--gap);
  }
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding-inline: calc(var(--gap) + 4px);
  }
  .bar {
    padding-inline: var(--gap);
  }
</style>
