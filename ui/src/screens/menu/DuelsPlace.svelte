<!-- @component The duels by whose move it is, the rivals with their scores, and the two ways in. -->
<script lang="ts">
  import { personBadge } from '../../art/badges';
  import Bottle from '../../art/Bottle.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import type { Duels, GameSummary } from '../../bindings';
  import IconButton from '../../controls/IconButton.svelte';
  import LinkRow from '../../controls/LinkRow.svelte';
  import DuelSteps from '../../frame/DuelSteps.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { huntRules } from '../../words/hunts';
  import { nameText } from '../../words/names';
  import GameRow from './GameRow.svelte';
  import Place from './Place.svelte';
  import { whoPlays } from './words';

  const { duels }: { duels: Duels } = $props();
  const { terms, ownMove, waiting, rivals } = $derived(duels);
  const player = $derived(session.view.chosen.first);
  const { salvo, mines } = $derived(session.options.rules);

  function remove(game: GameSummary): void {
    const action = (): unknown => session.change({ kind: 'removeDuel', game: game.id });
    navigation.confirm(t('duel-removeQuestion'), t('duel-removeWarning'), t('players-removeConfirm'), action);
  }
</script>

{#snippet list(title: string, games: GameSummary[], isOwnMove: boolean)}
  {#if games.length}
    <h2 class="caption">{title}</h2>
    {#each games as game (game.id)}
      <div class={['card split', { isOwnMove }]}>
        <GameRow {game} isInList isWayKnown />
        {#if game.canBeRemoved}
          <IconButton
            icon="clear"
            label="{t('players-removeConfirm')}: {whoPlays(game)}"
            onclick={() => remove(game)}
          />
        {/if}
      </div>
    {/each}
  {/if}
{/snippet}

<Place title={t('duels')}>
  {#snippet picture()}<Bottle />{/snippet}
  {#if !ownMove.length && !waiting.length && !rivals.length}
    <p>{t('duels-about')}</p>
    <div class="steps"><DuelSteps /></div>
  {/if}
  {@render list(t('duels-ownMove'), ownMove, true)}
  {@render list(t('duels-waiting'), waiting, false)}
  {#if rivals.length}
    <h2 class="caption">{t('duels-rivals')}</h2>
    <div class="card">
      {#each rivals as { wins, elsewhere }, at (at)}
        {#if elsewhere}
          {const [{ name, look }, game] = $derived(elsewhere)}
          <button class="row rival" onclick={() => navigation.go({ kind: 'resume', game })}>
            <Emblem badge={personBadge(look)} />
            <b class="words has-name">{nameText(name)}</b>
            <b class="score">{wins.first} – {wins.second}</b>
          </button>
        {/if}
      {/each}
    </div>
  {/if}
  <div class="card">
    {#if player.name.kind === 'numbered'}
      <LinkRow
        icon="edit"
        name={t('duels-addName')}
        onclick={() => navigation.open({ kind: 'player', side: 'first', player })}
      >
        {t('duels-addNameAbout')}
      </LinkRow>
    {/if}
    <LinkRow
      icon="settings"
      name={t('menu-changeRules')}
      onclick={() => navigation.go({ kind: 'rulesEditor' })}
    >
      {huntRules(terms)}{#if salvo || mines}{` · ${t('duels-noSalvoOrMines')}`}{/if}
    </LinkRow>
  </div>
  {#snippet buttons()}
    <button class="button" onclick={() => navigation.open({ kind: 'code' })}>{t('code-enter')}</button>
    <button class="button main" onclick={() => navigation.go({ kind: 'newDuel' })}>{t('duel-new')}</button>
  {/snippet}
</Place>

<style>
  p {
    padding: 6px 12px;
    text-align: center;
    text-wrap: balance;
  }
  .steps {
    padding-bottom: 6px;
  }
  .caption {
    padding: 4px 4px 0;
  }
  .isOwnMove {
    --muted: #12283c;
    --accent: #12283c;
    --sight: #9a5700;
    --card: #f6f0e1;
    background: #fffcf4;
    color: #12283c;
  }
  .rival {
    --emblem: calc(30 * var(--unit));
    padding-left: 10px;
  }
  .rival > :global(.emblem) {
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #fffcf4;
  }
  .score {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
