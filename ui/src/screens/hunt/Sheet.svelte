<!-- @component A band in a side's colour, with sections that scroll under it, and buttons that stay. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Badge } from '../../art/badges';
  import Swell from '../../art/Swell.svelte';

  interface Props {
    colour: Badge['colour'];
    band: Snippet;
    /** On a wide window the two stand side by side. */
    first: Snippet;
    second: Snippet;
    buttons: Snippet;
  }

  const { colour, band, first, second, buttons }: Props = $props();
</script>

<div class="sheet">
  <div class="band on-colour" data-colour={colour}>
    {@render band()}
    <div class="shore"><Swell /></div>
  </div>
  <div class="columns">
    <div class="stack">{@render first()}</div>
    <div class="stack">{@render second()}</div>
  </div>
  <div class="footer"><div class="bar">{@render buttons()}</div></div>
</div>

<style>
  .sheet {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    height: 100%;
    overflow-y: auto;
    scroll-padding-bottom: 4rem;
  }
  .band {
    padding: 0 var(--gap);
    text-align: center;
  }
  .shore {
    height: 16px;
    margin: 0.6rem calc(-1 * var(--gap)) -1px;
    color: var(--paper);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20rem, 40%)), 1fr));
    align-content: start;
    gap: 16px 8px;
    width: 100%;
    max-width: 56rem;
    margin-inline: auto;
    padding-block: var(--gap);
  }
  .columns > .stack {
    gap: 16px;
    padding-inline: calc(var(--gap) + 4px);
  }
  .footer {
    position: sticky;
    bottom: 0;
    z-index: 3;
    padding-inline: var(--gap);
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
</style>
