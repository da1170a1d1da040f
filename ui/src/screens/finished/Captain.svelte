<!-- @component One side beside its fleet: the animal with its last word, or the player's sign. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Animal from '../../art/Animal.svelte';
  import { badgeOf } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Finished, Side } from '../../bindings';
  import { fitText } from '../../controls/fit';
  import { t } from '../../i18n/text.svelte';
  import { about, levelOf } from '../../words/names';
  import { afloatInShort } from '../../words/news';
  import { lastWordOf } from '../../words/remarks';
  import { bestText } from './words';

  const { game, side, isFresh }: { game: Finished; side: Side; isFresh: boolean } = $props();
  const { terms, waters, shots, gaveUp } = $derived(game);
  const [level, badge, hasWon] = $derived([levelOf(terms, side), badgeOf(terms, side), side === game.winner]);
  const lastWord = untrack(() => level && lastWordOf(level, hasWon));
  const best = $derived(side === game.viewer ? bestText(game, isFresh) : '');
  const name = $derived(t('finished-fleetOf', about(terms, side)));
</script>

<div class="captain">
  <div class="fitted" {@attach fitText(name, best, lastWord?.())}>
    <div class="parts">
      {#if level}
        <p class="bubble" data-spare="last">{lastWord?.()}</p>
        <div class="figure"><Animal {level} colour={badge.colour} mood={hasWon ? 'glad' : 'calm'} /></div>
      {:else}
        <Emblem {badge} />
      {/if}
      <h2 class="has-name">
        {name}
        <span class="aside" data-spare>
          {afloatInShort(waters[side].ships)}
          {#if !hasWon && !gaveUp}· {t('shots', { shots })}{/if}
        </span>
      </h2>
      {#if best}<p class={['best', { isNew: isFresh && game.best?.isNew }]} data-spare>{best}</p>{/if}
    </div>
  </div>
</div>

<style>
  .captain {
    --emblem: min(50cqw, 30cqh);
    container-type: size;
  }
  .fitted {
    font-size: 0.875rem;
    line-height: 1.15;
    text-align: center;
  }
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: calc(5 * var(--unit));
  }
  .figure {
    width: min(86cqw, 50cqh);
  }
  .parts > :global(.emblem) {
    border: 2px solid #fffcf4;
    border-radius: 50%;
  }
  h2 {
    max-width: 100%;
    font-size: inherit;
  }
  .aside,
  .best {
    font-size: max(12px, 0.9em);
  }
  .isNew {
    padding: 0.3em 0.4em;
    border-radius: calc(8 * var(--unit));
    background: var(--gold);
    color: #12283c;
    font-weight: 700;
  }
</style>
