<!-- @component Who takes the seat on `side`. -->
<script lang="ts">
  import { personBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import { GUEST, LIMITS, type PlayerId, type Side } from '../../bindings';
  import { other } from '../../board/sides';
  import Icon from '../../controls/Icon.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import Pick from '../../controls/Pick.svelte';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { nameText } from '../../words/names';

  const { side }: { side: Side } = $props();
  const { players, chosen, screen, canAddPlayer } = $derived(session.view);
  const opponent = $derived(screen.terms.people[other(side)]?.id);

  async function choose(player: PlayerId): Promise<void> {
    if (await session.change({ kind: 'choose', side, player })) navigation.closeAll();
  }
</script>

<Page title={t('players-change')} isNarrow>
  <section class="stack players">
    {#each players as player (player.id)}
      {const name = $derived(nameText(player.name))}
      <div class="card split">
        <Pick
          {name}
          about={player.id === opponent ? t('players-inOtherSeat') : undefined}
          isPicked={player.id === chosen[side].id}
          onpick={() => choose(player.id)}
        >
          <Emblem badge={personBadge(player.look)} />
        </Pick>
        <IconButton
          icon="edit"
          label={t('players-edit', { name })}
          onclick={() => navigation.open({ kind: 'player', side, player })}
        />
      </div>
    {/each}
    <div class="card split">
      <Pick
        name={t('guest')}
        about={t('players-uncounted')}
        isPicked={chosen[side].id === GUEST}
        onpick={() => choose(GUEST)}
      >
        <Emblem badge={personBadge(null)} />
      </Pick>
    </div>
    <button class="button" disabled={!canAddPlayer} onclick={() => navigation.open({ kind: 'player', side })}>
      <Icon name="plus" />{t('players-add')}
    </button>
    {#if !canAddPlayer}<p class="aside">{t('refusals-tooManyPlayers', LIMITS)}</p>{/if}
  </section>
</Page>

<style>
  .players {
    --emblem: calc(38 * var(--unit));
  }
</style>
