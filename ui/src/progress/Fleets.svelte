<!-- @component The fleets of a game, each under its owner's sign and name. A tap shows them larger where they are small. -->
<script lang="ts">
  import { badgeOf } from '../art/badges';
  import Emblem from '../art/Emblem.svelte';
  import type { Finished } from '../bindings';
  import { other } from '../board/sides';
  import { t } from '../i18n/text.svelte';
  import { about } from '../words/names';
  import { afloatInShort } from '../words/news';
  import FleetBoard from './FleetBoard.svelte';

  const { game }: { game: Finished } = $props();
  const { terms, waters, boards } = $derived(game);
  const owners = $derived(
    [boards.home, other(boards.home)].filter((owner) => game.fleets[owner].ships.length),
  );
  let areEnlarged = $state(false);
</script>

<div class={['fleets', { areEnlarged: areEnlarged || owners.length === 1 }]}>
  {#each owners as owner (owner)}
    <section>
      <h2>
        <Emblem badge={badgeOf(terms, owner)} />
        <span class="has-name">
          <b>{t('finished-fleetOf', about(terms, owner))}</b>
          <span class="aside">
            {afloatInShort(waters[owner].ships)}
          </span>
        </span>
      </h2>
      <FleetBoard {game} {owner} ontap={(isSmall) => (areEnlarged = !areEnlarged && isSmall)} />
    </section>
  {/each}
</div>

<style>
  .fleets {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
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
</style>
