<!-- @component The margin that tells the ship cells of each row, or of each column. A complete line is struck out. -->
<script lang="ts">
  import type { ShownClue } from '../bindings';

  const { of, clues }: { of: 'row' | 'column'; clues: ShownClue[] } = $props();
</script>

<div class="{of}s" aria-hidden="true">
  {#each clues.filter(({ area }) => area.kind === of) as { all, found }, line (line)}
    <span class={{ isComplete: found === all }}>{all}</span>
  {/each}
</div>

<style>
  div {
    position: sticky;
    z-index: 1;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    place-items: center;
    contain: strict;
    background: #fffcf4;
    color: #12283c;
    font-size: max(15px, var(--margin) * 0.72);
    font-weight: 800;
    line-height: 1;
  }
  .rows {
    right: 0;
    grid-area: 2 / 3;
  }
  .columns {
    bottom: 0;
    grid-area: 3 / 2 / auto / span 2;
    grid-auto-flow: column;
    padding-right: var(--margin);
  }
  .isComplete {
    position: relative;
    color: #66727d;
    font-weight: 500;
  }
  .isComplete::after {
    position: absolute;
    inset: 46% -0.2em auto;
    border-top: max(1.5px, 0.08em) solid #b02a14;
    rotate: -35deg;
    content: '';
  }
</style>
