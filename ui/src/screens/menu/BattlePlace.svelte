<script lang="ts">
  import { levelBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import { LEVEL_MEANS, type Level, type Menu, type RuleEdit, type Setting } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Icon from '../../controls/Icon.svelte';
  import Switch from '../../controls/Switch.svelte';
  import ToolButton, { shareOf } from '../../controls/ToolButton.svelte';
  import HeadStartRow from '../../frame/HeadStartRow.svelte';
  import * as hunts from '../../frame/openHunts';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { rulesInFull, rulesName } from '../../words/rules';
  import Continue from './Continue.svelte';
  import Warship from '../../art/Warship.svelte';
  import ModePicture from './ModePicture.svelte';
  import Seats from './Seats.svelte';

  const { menu }: { menu: Menu } = $props();
  const options = $derived(session.options);
  const hasHeadStart = $derived(session.view.headStart.chosen ?? session.view.headStart.offer);
  const mode = $derived(options.tableMode ? 'table' : 'pass');

  const set = (setting: Setting): unknown => session.change({ kind: 'set', setting });
  const editRules = (edit: RuleEdit): unknown => session.change({ kind: 'editRules', edit });
  const begin = (discard: boolean): unknown => session.act({ go: { kind: 'start', discard } });

  function scoreAgainst(level: Level): string {
    const score = menu.levelScores.find(([against]) => against === level)?.[1];
    return score && menu.terms.isCounted ? `${score.first}–${score.second}` : '–';
  }

  function start(): void {
    if (!menu.costOfStart) return void begin(false);
    const cost = t(menu.costOfStart === 'loss' ? 'menu-startOverCost-loss' : 'menu-startOverCost-discard');
    navigation.confirm(t('menu-startOver'), cost, t('menu-newGame'), () => begin(true));
  }
</script>

<div class="menu">
  <TopBar terms={menu.terms} />
  <Warship />
  {#if menu.lastGame}<div class="saved"><Continue {menu} last={menu.lastGame} /></div>{/if}
  <div class={['choices stack', { isCrowded: menu.lastGame && hasHeadStart }]}>
    <h2 class="caption">{t('menu-newGame')}</h2>
    <Choice
      label={t('menu-opponent')}
      values={['computer', 'person']}
      nameOf={(opponent) => t(opponent === 'person' ? 'twoPlayers' : 'computer')}
      value={options.opponent}
      onchoose={(opponent) => set({ opponent })}
    />
    <div class="rival stack">
      {#if options.opponent === 'computer'}
        <Choice
          label={t('menu-level')}
          values={LEVEL_MEANS.map(([level]) => level)}
          nameOf={(level) => t(`levels-${level}`)}
          value={options.level}
          onchoose={(level) => set({ level })}
          note={scoreAgainst}
        >
          {#snippet picture(level: Level)}<Emblem
              badge={levelBadge(level)}
              mood={level === options.level ? 'glad' : 'calm'}
            />{/snippet}
        </Choice>
        <p class="aside">{t(`menu-levelNotes-${options.level}`)}</p>
      {:else}
        <Choice
          label={t('menu-mode')}
          values={['pass', 'table']}
          nameOf={(mode) => t(`menu-modes-${mode}`)}
          value={mode}
          onchoose={(mode) => set({ tableMode: mode === 'table' })}
        >
          {#snippet picture(mode: 'pass' | 'table')}<ModePicture isTable={mode === 'table'} />{/snippet}
        </Choice>
        <p class="aside">{t(`menu-modeNotes-${mode}`)}</p>
      {/if}
    </div>
    <div class="card">
      <Seats isForTwo={options.opponent === 'person'} />
      {#if hasHeadStart}<HeadStartRow />{/if}
    </div>
    <div class="card">
      <button class="row rules" onclick={() => session.act({ go: { kind: 'rulesEditor' } })}>
        <span class="change">{t('menu-changeRules')} <Icon name="next" /></span>
        <b>{rulesName(menu.terms)}</b>
        <span class="aside">
          {rulesInFull({ ...options.rules, noTouching: false, hitShootsAgain: false })}
        </span>
      </button>
      <Switch
        label={t('editor-noTouching')}
        isOn={options.rules.noTouching}
        onswitch={(noTouching) => editRules({ noTouching })}
      />
      <Switch
        label={t('editor-hitShootsAgain')}
        isOn={options.rules.hitShootsAgain}
        onswitch={(hitShootsAgain) => editRules({ hitShootsAgain })}
      />
    </div>
  </div>
  <div class="bar">
    <div class="hunts" style:--shares={shareOf(t('todaysSea')) + shareOf(t('challenge'))}>
      <ToolButton icon="sunrise" label={t('todaysSea')} onclick={() => hunts.openToday()} />
      <ToolButton
        icon="letter"
        label={t('challenge')}
        onclick={() => navigation.open({ kind: 'challenge' })}
      />
    </div>
    <button class="button main" onclick={start}>{t('menu-start')}</button>
  </div>
</div>

<style>
  .menu {
    display: grid;
    grid-template: 'top' auto 'hero' minmax(52px, 1fr) 'saved' auto 'choices' auto 'bar' auto / 100%;
    height: 100%;
    padding: 0 var(--gap);
    overflow-y: auto;
  }
  .saved,
  .choices {
    width: 100%;
    max-width: 34rem;
    margin: calc(6 * var(--unit)) auto 0;
  }
  .saved {
    grid-area: saved;
  }
  .choices {
    grid-area: choices;
    margin-bottom: 4px;
    position: relative;
  }
  .caption {
    padding: 6px 4px 0;
  }
  .rival {
    --emblem: clamp(28px, 5cqh, 52 * var(--unit));
  }
  .rival p {
    text-align: center;
  }
  .rules {
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 4px 8px 4px 14px;
  }
  .rules b {
    order: -1;
  }
  .rules .aside {
    width: 100%;
  }
  .bar {
    grid-area: bar;
  }
  .hunts {
    display: flex;
    gap: inherit;
    height: calc(48 * var(--unit));
    min-width: min(70%, var(--shares) * 84 * var(--unit));
    padding: 0;
  }

  @container (max-height: 759px) {
    .caption {
      display: none;
    }
    .choices :global(.row) {
      min-height: var(--tap);
    }
  }
  /* A small phone has room for the note or for the rows that come and go, and not for both. */
  @container (max-height: 699px) {
    .isCrowded .rival p {
      display: none;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 460px) and (max-height: 519px) {
    .menu {
      grid-template:
        'top choices' auto
        'hero choices' minmax(52px, 1fr)
        'saved choices' auto
        'bar choices' auto / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: var(--gap);
    }
    .choices {
      align-self: center;
      max-height: 100cqh;
      margin: 0 auto;
      padding-block: 4px;
      overflow-y: auto;
    }
    .rival p {
      display: none;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 520px) {
    .menu {
      grid-template:
        'top top' auto
        'hero .' 1fr
        'hero saved' auto
        'hero choices' auto
        'hero bar' auto
        'hero .' 1fr / minmax(0, 48rem) minmax(20rem, 24rem);
      justify-content: center;
      column-gap: 4%;
    }
    .menu > :global(.hero) {
      height: calc(100cqh - var(--tap) - var(--gap));
    }
    .choices {
      margin-bottom: 16px;
    }
  }
</style>
