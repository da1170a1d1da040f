<!-- @component What a player at the table reads: the latest shots, and then who is to fire. -->
<script lang="ts">
  import { badgeOf } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Battle, Side } from '../../bindings';
  import { clamp } from '../../board/layout/measures';
  import type { Rect } from '../../board/layout/rect';
  import { SIDES } from '../../board/sides';
  import { fitText } from '../../controls/fit';
  import { room } from '../../controls/room.svelte';
  import { t } from '../../i18n/text.svelte';
  import { about } from '../../words/names';
  import { nextText, statusText } from './words';

  /** A `message` is for this player alone. */
  const { battle, side, at, message }: { battle: Battle; side: Side; at: Rect; message?: string } = $props();
  const { terms, viewer, status } = $derived(battle);
  const news = $derived(Object.values(statusText(battle, message)).flat());
  const isWaiting = $derived(side !== viewer && status.next.kind === 'fire');
  const next = $derived(isWaiting ? t('table-waits', about(terms, side)) : nextText(battle));

  const isColumn = $derived(at.height > at.width);
  /** The words need all of a small box. */
  const hasEmblem = $derived(
    isColumn ? at.height >= 170 * room.unit * room.text : at.width >= 260 * room.unit,
  );
  const emblem = $derived(Math.min(isColumn ? 0.55 * at.width : at.height, 56 * room.unit));
  const letters = $derived(clamp(14, Math.sqrt(at.width * at.height) / 11, 22 * room.unit));
  const numbered = $derived(
    SIDES.flatMap((one) => (terms.sides[one].kind === 'numbered' ? about(terms, one).name : [])),
  );

  /** Every second piece is a name such as "Player 2", which a line must not break. */
  const piecesOf = (text: string): string[] =>
    numbered.length ? text.split(RegExp(`(${numbered.join('|')})`)) : [text];
</script>

{#snippet words(text: string)}
  {#each piecesOf(text) as piece, at (at)}<span class={{ whole: at % 2 }}>{piece}</span>{/each}
{/snippet}

<div class={['banner', { isColumn }]} style:--emblem="{emblem}px" style:--letters="{letters * room.text}px">
  {#if hasEmblem}<Emblem badge={badgeOf(terms, side)} />{/if}
  <div class={['fitted', { status: side === viewer }]} {@attach fitText(news, next, at, hasEmblem)}>
    <p class={{ message }}>
      {#each news as { text, spare }, at (at)}<span data-spare={spare}>
          {@render words(`${text} `)}
        </span>{/each}<b data-spare={message && 'last'}>{@render words(next)}</b>
    </p>
  </div>
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: calc(8 * var(--unit));
    height: 100%;
  }
  .banner > :global(.emblem) {
    border: 2px solid var(--paper);
    border-radius: 50%;
  }
  .fitted {
    flex: 1;
    font-size: var(--letters);
    line-height: 1.15;
  }
  .isColumn {
    flex-direction: column;
    gap: 2px;
    text-align: center;
  }
  /* It stands out by its size too, until the text is at its smallest. */
  b {
    display: block;
    font: 700 min(1.35em, max(1em, 3em - 24px))/1.1 var(--display);
  }
  .message > :first-child {
    font-weight: 700;
  }
  .whole {
    white-space: nowrap;
  }
  .isColumn b {
    margin-top: 0.3em;
    font-size: min(1.2em, max(1em, 3em - 24px));
  }
</style>
