<!-- @component Finished games under a title: the latest few, and a page more on request. A tap opens one. -->
<script lang="ts" module>
  import type { Finished, GameList, GamePage, PastGame, PlayerId } from '../../bindings';
  import { pageMemory } from '../../frame/pageMemory';

  /** The pages that have been asked for, by player and list. */
  const keep = pageMemory<Record<string, GamePage[]>>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation, type Page } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';

  interface Props {
    title: string;
    player: PlayerId;
    list: GameList;
    first: GamePage;
    few: number;
    pageOf: (game: Finished) => Page;
    words: Snippet<[PastGame]>;
  }

  const { title, player, list, first, few, pageOf, words }: Props = $props();
  const kept = keep({});
  const key = $derived(`${player} ${list}`);
  let pages = $derived(kept[key]);
  const games = $derived(pages?.flatMap((page) => page.games) ?? first.games.slice(0, few));
  const next = $derived(pages ? (pages.at(-1)?.next ?? null) : first.games.length > few ? 0 : first.next);

  async function showMore(from: number): Promise<void> {
    const [asked, before] = [key, pages ?? (from ? [first] : [])];
    const page = from ? await session.ask('past_games', { player, list, from }) : first;
    if (page && asked === key) pages = kept[key] = [...before, page];
  }

  async function open({ id }: PastGame): Promise<void> {
    const game = await session.ask('past_game', { game: id });
    if (game && navigation.page?.kind === 'statistics') navigation.open(pageOf(game));
  }
</script>

<section class="stack">
  <h2 class="caption">{title}</h2>
  <div class="card">
    {#each games as game, at (at)}
      <button class="row" onclick={() => open(game)}>
        <span class="words">{@render words(game)}</span>
        <Icon name="next" />
      </button>
    {/each}
  </div>
  {#if (pages ?? [first]).some((page) => page.hasDamaged)}<p class="aside">{t('statistics-damaged')}</p>{/if}
  {#if next !== null}
    <button class="button" onclick={() => showMore(next)}>{t('statistics-showMore')}</button>
  {/if}
</section>

<style>
  .row {
    padding: 6px 8px 6px 14px;
  }
</style>
