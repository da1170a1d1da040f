<!-- @component A player's score against each level, each other player and each rival. -->
<script lang="ts">
  import { levelBadge, personBadge, type Badge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Profile, Seat, RivalScore } from '../../bindings';
  import IconButton from '../../controls/IconButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { nameText } from '../../words/names';

  const { player, scores, onreset }: { player: Profile; scores: RivalScore[]; onreset: () => void } =
    $props();

  function describe({ rival, elsewhere }: RivalScore): { name: string; badge: Badge } {
    if (rival.kind === 'computer') return { name: nameText(rival), badge: levelBadge(rival.level) };
    const found =
      elsewhere?.[0] ?? session.view.players.find(({ id }) => rival.kind === 'person' && id === rival.player);
    return { name: nameText(found?.name ?? { kind: 'guest' }), badge: personBadge(found?.look) };
  }

  function reset(rival: Seat, other: string): void {
    const action = async (): Promise<unknown> =>
      (await session.change({ kind: 'resetScores', player: player.id, rival })) && onreset();
    const warning = t('statistics-resetWarning', {
      name: nameText(player.name),
      other,
    });
    navigation.confirm(t('statistics-resetQuestion'), warning, t('settings-resetScoreboard-confirm'), action);
  }
</script>

<section class="stack">
  <h2 class="caption">{t('statistics-scores')}</h2>
  <div class="card">
    {#each scores as score, at (at)}
      {const { rival, wins } = $derived(score)}
      {const { name, badge } = $derived(describe(score))}
      <div class="row">
        <Emblem {badge} />
        <span class="words">
          {name}
          {#if rival.kind === 'rival'}<span class="aside">{t(`ways-${rival.way}`)}</span>{/if}
        </span>
        <b>{wins.first} – {wins.second}</b>
        <IconButton icon="undo" label={t('statistics-reset', { name })} onclick={() => reset(rival, name)} />
      </div>
    {/each}
  </div>
</section>

<style>
  .row {
    --emblem: calc(30 * var(--unit));
    flex-wrap: wrap;
    gap: 0 10px;
    padding: 0 2px 0 10px;
  }
  /* A long name keeps its line, and the score goes below it. */
  .words {
    flex-basis: auto;
  }
  b {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
