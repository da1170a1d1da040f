<!--
  @component The layout of a screen with two boards, and the one place that gives each side's board its place.
  A wide window shows them side by side. Otherwise one is large and the other is a thumbnail, and each grows
  where it stands.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../bindings';
  import { other } from './sides';
  import { isWide } from './viewport';

  /** A board goes by the side that owns its waters. */
  interface Props extends Record<'top' | 'status' | 'bar', Snippet> {
    /** The board that stands first. */
    home: Side;
    large: Side;
    board: Snippet<[Side]>;
    /** A board's list of ships. Where room is short, only the large board has one. */
    list: Snippet<[Side]>;
    namesOf: (owner: Side) => { caption: string; shortCaption: string };
  }

  const { top, home, large, board, list, namesOf, status, bar }: Props = $props();
  const away = $derived(other(home));
</script>

{#snippet panel(place: 'home' | 'away', owner: Side)}
  {const { caption, shortCaption } = $derived(namesOf(owner))}
  <div class="panel {place}">
    <h2 class="caption">{owner === large || isWide.current ? caption : shortCaption}</h2>
    <div>{@render board(owner)}</div>
  </div>
{/snippet}

<div class="two-boards {large === home ? 'home' : 'away'}-large">
  {@render top()}
  {@render panel('home', home)}
  {#if isWide.current}
    <div class="home-aside">{@render list(home)}</div>
  {/if}
  <div class="side">{@render list(isWide.current ? away : large)}</div>
  <div class="status">{@render status()}</div>
  {@render panel('away', away)}
  <div class="bar">{@render bar()}</div>
</div>

<style>
  .two-boards {
    --caption: 1rem;
    --widest: calc(100cqw - 2 * var(--gap) + var(--caption));
    /* With large text the board keeps its size, and the screen scrolls. */
    --large: minmax(min(17.5rem, var(--widest)), var(--widest));
    --small: minmax(max(4.75rem, 14cqh), 1fr);
    display: grid;
    grid-template:
      'top top' auto
      'home side' var(--small)
      'status status' auto
      'away away' var(--large)
      'bar bar' auto / minmax(0, 2fr) minmax(0, 3fr);
    column-gap: var(--gap);
    height: 100%;
    padding: 0 var(--gap);
    overflow-y: auto;
  }
  .home-large {
    grid-template-areas: 'top top' 'home home' 'status status' 'away side' 'bar bar';
    grid-template-rows: auto var(--large) auto var(--small) auto;
  }
  .panel {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .caption {
    line-height: var(--caption);
    text-align: center;
  }
  .home {
    grid-area: home;
  }
  .away {
    grid-area: away;
  }
  .side {
    --list-cell: clamp(14px, min(8cqh - 26px, 7cqw), 44px);
    grid-area: side;
  }
  .status {
    grid-area: status;
    padding: 4px 0 3px;
    text-align: center;
  }
  .bar {
    grid-area: bar;
  }

  @media (min-width: 700px) and (max-aspect-ratio: 6/5) {
    .two-boards {
      --small: minmax(18cqh, 1fr);
      grid-template:
        'top top' auto
        'home side' var(--small)
        'home status' auto
        'away away' var(--large)
        'bar bar' auto / minmax(0, 2fr) minmax(0, 3fr);
      gap: 8px var(--gap);
    }
    .home-large {
      grid-template-areas: 'top top' 'home home' 'away status' 'away side' 'bar bar';
      grid-template-rows: auto var(--large) auto var(--small) auto;
    }
  }

  @media (min-aspect-ratio: 6/5) and (max-height: 519px) {
    .two-boards {
      grid-template:
        'large top top' auto
        'large small side' minmax(5.25rem, 1fr)
        'large status status' auto
        'large bar bar' auto / min(100cqh - 4px, 100cqw - 290px) minmax(0, 1fr) minmax(0, 1fr);
    }
    .panel {
      --board-alignment: start center;
      grid-area: small;
    }
    .home-large .home,
    .away-large .away {
      position: sticky;
      top: 0;
      grid-area: large;
      height: calc(100cqh - 4px);
    }
    .side {
      --list-cell: 24px;
    }
  }

  @media (min-aspect-ratio: 6/5) and (min-height: 520px) {
    .two-boards {
      --caption: 1.25rem;
      --side: max(280px, min(50cqw - 2.5 * var(--gap), 100cqh - 12.25rem));
      grid-template:
        'top top top top' auto
        '. . . .' 1fr
        '. home away .' calc(var(--side) + var(--caption))
        '. home-aside side .' auto
        '. . . .' minmax(8px, 1fr)
        '. status bar .' minmax(4.25rem, auto) / 1fr var(--side) var(--side) 1fr;
    }
    .home-aside {
      grid-area: home-aside;
    }
    .home-aside,
    .side {
      --list-cell: min(26px, var(--side) / 22);
      padding-top: 8px;
    }
    .home-aside,
    .side,
    .status,
    .bar {
      padding-left: clamp(18px, var(--side) * 0.045, 28px);
    }
    .status,
    .bar {
      align-self: end;
      max-width: none;
      padding-top: 0;
      padding-bottom: var(--gap);
    }
  }
</style>
