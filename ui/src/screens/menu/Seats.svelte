<!-- @component The two who play next. They can change places, unless the second is a rival with boards of their own. -->
<script lang="ts">
  import { personBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Terms } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import IconButton from '../../controls/IconButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { nameText } from '../../words/names';

  const { terms }: { terms: Terms } = $props();
  const chosen = $derived({
    ...session.view.chosen,
    ...(terms.people.second && { second: terms.people.second }),
  });
</script>

<div class="row">
  {#each SIDES as side (side)}
    {const name = $derived(nameText(chosen[side].name))}
    {const isRival = $derived(side === 'second' && terms.way)}
    {#if side === 'second' && !isRival}
      <IconButton
        icon="swap"
        label={t('players-swap')}
        onclick={() => session.change({ kind: 'choose', side, player: chosen.first.id })}
      />
    {/if}
    <button
      class="seat"
      onclick={() => navigation.open(isRival ? { kind: 'rival' } : { kind: 'players', side })}
    >
      <Emblem badge={personBadge(chosen[side].look)} />
      <span class="words">
        <span class="change">
          {t(isRival ? 'rival-change' : 'players-change')}<span class="unseen">:</span>
        </span>
        <b class="has-name">{name}</b>
      </span>
    </button>
  {/each}
</div>

<style>
  .row {
    --emblem: calc(30 * var(--unit));
    flex-wrap: wrap;
    justify-content: center;
    gap: 0;
    min-height: 0;
    padding: 0;
  }
  .seat {
    display: flex;
    flex: 1 1 7rem;
    align-items: center;
    gap: calc(8 * var(--unit));
    padding: 2px 0 2px 10px;
    line-height: 1.15;
    text-align: start;
  }
  .seat:last-child {
    flex-direction: row-reverse;
    padding-inline: 0 10px;
    text-align: end;
  }
  b {
    order: -1;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .change {
    display: block;
    font-size: 0.75rem;
  }
</style>
