<!-- @component The fleets of a game, each under its owner's sign and name. A tap shows them larger where they are small. -->
<script lang="ts">
  import { badgeOf, colourOf } from '../art/badges';
  import Emblem from '../art/Emblem.svelte';
  import type { Finished } from '../bindings';
  import { other } from '../board/sides';
  import SquareBox from '../board/SquareBox.svelte';
  import WatersBoard from '../board/WatersBoard.svelte';
  import { t } from '../i18n/text.svelte';
  import { about, boardLabel } from '../words/names';

  const { game }: { game: Finished } = $props();
  const { terms, waters, boards } = $derived(game);
  const owners = $derived(
    [boards.home, other(boards.home)].filter((owner) => game.fleets[owner].ships.length),
  );
  const ROOM_FOR_RULERS = 260;
  let areEnlarged = $state(false);
</script>

<div class={['fleets', { areEnlarged: areEnlarged || owners.length === 1 }]}>
  {#each owners as owner (owner)}
    <section data-colour={colourOf(terms, owner)}>
      <h2>
        <Emblem badge={badgeOf(terms, owner)} />
        <span class="has-name">
          <b>{t('finished-fleetOf', about(terms, owner))}</b>
          <span class="aside">{t('battle-afloatInShort', { ships: waters[owner].afloat.length })}</span>
        </span>
      </h2>
      <div class="board">
        <SquareBox>
          {#snippet children(side: number)}
            <WatersBoard
              size={terms.setup.size}
              {side}
              hasRulers={side >= ROOM_FOR_RULERS}
              label={boardLabel(game, owner)}
              scene={{ ...waters[owner], ruledOut: [], latest: [], fleet: game.fleets[owner] }}
              isDisabled={owner === boards.own ? undefined : () => true}
              onact={() => (areEnlarged = !areEnlarged && side < ROOM_FOR_RULERS)}
              pans
            />
          {/snippet}
        </SquareBox>
      </div>
    </section>
  {/each}
</div>

<style>
  .fleets {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, var(--largest-fleet)));
    justify-content: center;
    gap: calc(var(--gap) + 2px);
    padding: 0 2px 2px;
  }
  .areEnlarged {
    grid-template-columns: minmax(0, calc(100cqh - 8rem));
  }
  section {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.35rem;
  }
  h2 {
    --emblem: calc(28 * var(--unit));
    display: flex;
    align-items: center;
    gap: calc(6 * var(--unit));
    font-size: min(0.8125rem, 5cqw);
    font-weight: 400;
    line-height: 1.15;
  }
  .aside {
    font-size: max(12px, 0.92em);
  }
  .board {
    aspect-ratio: 1;
  }
</style>
