<!-- @component Whom the next battle is against: one of the four animals, or a second player. -->
<script lang="ts">
  import Animal from '../../art/Animal.svelte';
  import { levelBadge } from '../../art/badges';
  import { LEVEL_MEANS, type Level, type Menu, type Setting } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import HeadStartRow from '../../frame/HeadStartRow.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import ModePicture, { type Mode } from './ModePicture.svelte';
  import Seats from './Seats.svelte';

  const LEVELS = LEVEL_MEANS.map(([level]) => level);

  const { menu }: { menu: Menu } = $props();
  const { opponent, level, tableMode, ownBoards } = $derived(session.options);
  const mode = $derived(ownBoards ? 'ownBoards' : tableMode ? 'table' : 'pass');
  const hasHeadStart = $derived(session.view.headStart.chosen ?? session.view.headStart.offer);

  const set = (setting: Setting): unknown => session.change({ kind: 'set', setting });

  function scoreAgainst(rival: Level): string {
    const { first = 0, second = 0 } = menu.levelScores.find(([against]) => against === rival)?.[1] ?? {};
    return menu.terms.isCounted && first + second ? `${first}–${second}` : '';
  }
</script>

<Choice
  label={t('menu-opponent')}
  values={['computer', 'person']}
  nameOf={(opponent) => t(opponent === 'person' ? 'twoPlayers' : 'computer')}
  value={opponent}
  onchoose={(opponent) => set({ opponent })}
/>
{#if opponent === 'computer'}
  <div class="levels" role="group" aria-label={t('menu-level')}>
    {#each LEVELS as one (one)}
      <button aria-pressed={one === level} onclick={() => set({ level: one })}>
        <span class="figure">
          <Animal level={one} colour={levelBadge(one).colour} mood={one === level ? 'glad' : 'calm'} />
        </span>
        <span class="label">{t(`levels-${one}`)}</span>
        {#if scoreAgainst(one)}<small>{scoreAgainst(one)}</small>{/if}
      </button>
    {/each}
  </div>
{:else}
  <div class="modes">
    <Choice
      label={t('menu-mode')}
      values={['pass', 'table', 'ownBoards']}
      nameOf={(mode) => t(`menu-modes-${mode}`)}
      value={mode}
      onchoose={(mode) => set(mode === 'ownBoards' ? { ownBoards: true } : { tableMode: mode === 'table' })}
    >
      {#snippet picture(mode: Mode)}<ModePicture {mode} />{/snippet}
    </Choice>
  </div>
{/if}
<div class={['beside', { hasHeadStart }]}>
  {#if opponent === 'computer'}
    <p class="bubble" style:--tail-left="min(100% - 1rem, {LEVELS.indexOf(level) + 0.5} * 25cqw)">
      <b>{t(`animals-${level}`)}:</b>
      {t(`menu-levelNotes-${level}`)}
    </p>
  {:else}
    <p class="aside">{t(`menu-modeNotes-${mode}`)}</p>
  {/if}
  {#if !menu.terms.way}<div class="card"><HeadStartRow /></div>{/if}
</div>
{#if opponent === 'person'}<div class="card"><Seats terms={menu.terms} /></div>{/if}

<style>
  .levels {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
  }
  button {
    position: relative;
    display: grid;
    flex: 1 1 0;
    justify-items: center;
    gap: 2px;
    min-width: fit-content;
    padding-block: 2px;
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.2;
  }
  .figure {
    width: clamp(52px, 12cqh, 80 * var(--unit));
    scale: 0.84;
    transform-origin: 50% 100%;
    transition: scale 150ms;
  }
  .label {
    padding: 1px 6px;
    border-radius: 1em;
  }
  [aria-pressed='true'] .figure {
    scale: 1;
  }
  [aria-pressed='true'] .label {
    background: var(--accent);
    color: var(--on-accent);
  }
  small {
    position: absolute;
    top: 0;
    right: 0;
    color: var(--muted);
    font-size: calc(12 * var(--unit));
  }
  /* No way looks like the lesser one for its shorter name. */
  .modes :global(.card > .pictured) {
    flex-basis: 0;
    min-width: min-content;
  }
  .beside {
    --tail-top: 0;
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
    container-type: inline-size;
  }
  .beside > * {
    flex: 1 1 auto;
  }
  .beside > p {
    flex: 9 1 9rem;
    align-content: center;
    font-size: 0.8125rem;
    font-weight: 450;
  }
  .aside {
    text-align: center;
  }
  .hasHeadStart .card {
    flex-basis: 100%;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] .label {
      background: none;
      color: inherit;
    }
  }
</style>
