<!-- @component Finished games under a title: the latest few, and all on request. A tap opens a page for one. -->
<script lang="ts" module>
  import { pageMemory } from '../../frame/pageMemory';

  /** By title. */
  const keep = pageMemory<Record<string, boolean>>();
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Finished, PastGame } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation, type Page } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';

  interface Props {
    title: string;
    games: PastGame[];
    few: number;
    pageOf: (game: Finished) => Page;
    words: Snippet<[PastGame]>;
  }

  const { title, games, few, pageOf, words }: Props = $props();
  const kept = keep({});
  let showsAll = $state(untrack(() => kept[title]));

  async function open({ id }: PastGame): Promise<void> {
    const game = await session.ask('past_game', { game: id });
    if (game && navigation.page?.kind === 'statistics') navigation.open(pageOf(game));
  }
</script>

<section class="stack">
  <h2 class="caption">{title}</h2>
  <div class="card">
    {#each showsAll ? games : games.slice(0, few) as game, at (at)}
      <button class="row" onclick={() => open(game)}>
        <span class="words">{@render words(game)}</span>
        <Icon name="next" />
      </button>
    {/each}
  </div>
  {#if !showsAll && few < games.length}
    <button class="button" onclick={() => (showsAll = kept[title] = true)}>
      {t('statistics-showAll', { count: games.length })}
    </button>
  {/if}
</section>

<style>
  .row {
    padding: 6px 8px 6px 14px;
  }
</style>
