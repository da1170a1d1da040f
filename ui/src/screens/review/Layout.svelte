<!-- @component The layout of a review: upright in a column, or on its side with the rest to the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { top, lead, sea, trail, bar }: Record<'top' | 'lead' | 'sea' | 'trail' | 'bar', Snippet> = $props();
</script>

<div class="one-board">
  {@render top()}
  <div class="lead">{@render lead()}</div>
  <div class="board">{@render sea()}</div>
  <div class="trail">{@render trail()}</div>
  <div class="bar">{@render bar()}</div>
</div>

<style>
  .one-board {
    --widest: calc(100cqw - 2 * var(--gap));
    display: grid;
    grid-template:
      'top' auto
      'lead' minmax(min-content, 1fr)
      'board' minmax(min(14rem, var(--widest)), var(--widest))
      'trail' minmax(min-content, 1fr)
      'bar' auto / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap);
    overflow-y: auto;
  }
  .lead,
  .trail {
    position: relative;
    align-self: center;
    width: 100%;
    max-width: 34rem;
    margin-inline: auto;
  }
  .lead {
    grid-area: lead;
  }
  .board {
    grid-area: board;
  }
  .trail {
    grid-area: trail;
    padding-top: 6px;
  }
  .bar {
    grid-area: bar;
  }

  @media (min-aspect-ratio: 6/5) {
    .one-board {
      grid-template:
        'board top' auto
        'board lead' minmax(min-content, 1fr)
        'board trail' auto
        'board bar' auto / min(100cqh - 8px, 100cqw - 290px) minmax(0, 30rem);
      justify-content: center;
      column-gap: var(--gap);
    }
    .board {
      position: sticky;
      top: 0;
      height: calc(100cqh - 8px);
    }
    .trail {
      padding-top: 0;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 520px) {
    .one-board {
      grid-template:
        'top top' auto
        'board .' 1fr
        'board lead' auto
        'board trail' auto
        'board bar' auto
        'board .' 1fr / min(100cqh - 72px, 100cqw - 400px) minmax(0, 26rem);
      gap: 0 40px;
    }
    .board {
      height: calc(100cqh - 72px);
    }
    .trail {
      padding: 24px 0;
    }
  }
</style>
