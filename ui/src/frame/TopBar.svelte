<!-- @component The scoreboard or a game's title, between the ways out of a game or the menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { personBadge } from '../art/badges';
  import Emblem from '../art/Emblem.svelte';
  import type { Terms } from '../bindings';
  import { SIDES } from '../board/sides';
  import Fitted from '../controls/Fitted.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { room } from '../controls/room.svelte';
  import { t } from '../i18n/text.svelte';
  import { navigation, type Page } from '../session/navigation.svelte';
  import { session } from '../session/session.svelte';
  import { huntName, titleOf } from '../words/hunts';
  import { matchText, nameText, sideName } from '../words/names';
  import { rulesName } from '../words/rules';
  import BackButton from './BackButton.svelte';
  import { showKeys } from './KeyList.svelte';
  import RulesCard from './RulesCard.svelte';

  /** `more` adds to the buttons under the rules, and `children` to those of the bar. */
  const { terms, more, children }: { terms: Terms; more?: Snippet; children?: Snippet } = $props();
  const score = $derived(session.view.score);
  const isOnMenu = $derived(session.view.screen.kind === 'menu' && !navigation.page);
  const title = $derived(titleOf(terms));
  const par = $derived(
    terms.hunt?.kind === 'sea' && session.view.screen.kind === 'battle' && t('hunt-par', terms.hunt),
  );
  const isForBattle = $derived(!isOnMenu || navigation.place === 'battle');
  const hasScore = $derived(isForBattle && terms.isCounted && score.first + score.second > 0);
  /** Two players are changed in their seats. */
  const hasOnePlayer = $derived(!isForBattle || session.options.opponent === 'computer');
  const player = $derived(session.view.chosen.first.name);
  const changePlayer = $derived(`${t('players-change')}: ${nameText(player)}`);
  const beforeAnyScore = $derived.by(() => {
    if (isOnMenu) return hasOnePlayer && player.kind !== 'numbered' ? nameText(player) : '';
    return matchText(terms);
  });
  const hasKeys = $derived(['placing', 'battle'].includes(session.view.screen.kind) && room.width >= 480);
  const PAGES = ['settings', 'help'] as const;

  const open = (page: Page) => (): void => navigation.open(page);

  function showRules(): void {
    navigation.question = { title: terms.hunt ? huntName(terms.hunt) : rulesName(terms), body: rulesAndMore };
  }
</script>

{#snippet rulesAndMore()}
  <RulesCard {terms} />
  <div class="more">
    {#each PAGES as kind (kind)}
      <button class="button" onclick={open({ kind })}>{t(kind)}</button>
    {/each}
    {@render more?.()}
  </div>
{/snippet}

<header>
  {#if isOnMenu}
    {#if hasOnePlayer}
      <button
        class="glyph"
        aria-label={changePlayer}
        title={changePlayer}
        onclick={open({ kind: 'players', side: 'first' })}
      >
        <Emblem badge={personBadge(session.view.chosen.first.look)} />
      </button>
    {/if}
    <IconButton icon="statistics" label={t('statistics')} onclick={open({ kind: 'statistics' })} />
  {:else if navigation.page}
    <BackButton />
  {:else}
    <IconButton icon="menu" label={t('menu')} onclick={() => session.act({ go: { kind: 'menu' } })} />
  {/if}
  {#if title}<p class="hunt">
      <Fitted text={title} more={par ? [`· ${par}`] : []} />
    </p>{:else}<div class="score" role="group" aria-label={t('scoreboard')}>
      {#if hasScore}
        {#each SIDES as side (side)}
          <span class="name {side}"><Fitted text={sideName(terms, side)} /></span>
          {#if side === 'first'}<b>{score.first} – {score.second}</b>{/if}
        {/each}
      {:else}
        <span class="name alone"><Fitted text={beforeAnyScore} /></span>
      {/if}
    </div>{/if}
  {@render children?.()}
  {#if isOnMenu}
    {#each PAGES as kind (kind)}
      <IconButton icon={kind} label={t(kind)} onclick={open({ kind })} />
    {/each}
  {:else}
    {#if !session.view.isOnPhone && hasKeys}<IconButton
        icon="keyboard"
        label={t('keys-title')}
        onclick={showKeys}
      />{/if}
    <IconButton icon="more" label={t('rulesAndMore')} onclick={showRules} />
  {/if}
</header>

<style>
  header {
    --emblem: calc(32 * var(--unit));
    display: flex;
    grid-area: top;
    align-items: center;
    height: var(--tap);
  }
  .score {
    display: grid;
    flex: 1;
    grid-template: 100% / minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: calc(7 * var(--unit));
    height: 100%;
  }
  .hunt {
    flex: 1;
    height: 100%;
    font: 700 min(1.125rem, 22 * var(--unit)) / 1.1 var(--display);
    text-align: center;
  }
  b {
    font-size: min(1.125rem, 22 * var(--unit));
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }
  .name {
    height: 100%;
    color: var(--muted);
    font-size: min(0.8125rem, 18 * var(--unit));
    line-height: 1.1;
  }
  .alone {
    grid-column: 1 / -1;
    text-align: center;
  }
  .first {
    text-align: end;
  }
  .second {
    text-align: start;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-top: 1rem;
  }
  .more > :global(*) {
    flex: 1 1 auto;
  }
</style>
