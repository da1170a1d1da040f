<!-- @component A player's score against each level and each other player. -->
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

  function describe(rival: Seat): { name: string; badge: Badge } {
    if (rival.kind === 'computer') return { name: nameText(rival), badge: levelBadge(rival.level) };
    const found = session.view.players.find(({ id }) => rival.kind === 'person' && id === rival.player);
    return { name: nameText(found?.name ?? { kind: 'guest' }), badge: personBadge(found?.look) };
  }

  function reset(rival: Seat): void {
    const action = async (): Promise<unknown> =>
      (await session.change({ kind: 'resetScores', player: player.id, rival })) && onreset();
    const warning = t('statistics-resetWarning', {
      name: nameText(player.name),
      other: describe(rival).name,
    });
    navigation.confirm(t('statistics-resetQuestion'), warning, t('settings-resetScoreboard-confirm'), action);
  }
</script>

<section class="stack">
  <h2 class="caption">{t('statistics-scores')}</h2>
  <div class="card">
    {#each scores as { rival, wins }, at (at)}
      {const { name, badge } = $derived(describe(rival))}
      <div class="row">
        <Emblem {badge} />
        <span class="words">{name}</span>
        <b>{wins.first} – {wins.second}</b>
        <IconButton icon="undo" label={t('statistics-reset', { name })} onclick={() => reset(rival)} />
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
