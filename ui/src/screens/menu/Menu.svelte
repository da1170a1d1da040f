<script lang="ts">
  import type { Level, Menu, Setup } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import Choice from '../../controls/Choice.svelte';
  import Icon from '../../controls/Icon.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import Emblem from '../shared/Emblem.svelte';
  import { boardAndFleet, rulesName } from '../shared/rules';
  import TopBar from '../shared/TopBar.svelte';
  import Hero from './Hero.svelte';
  import NameField from './NameField.svelte';

  const { menu }: { menu: Menu } = $props();
  const session = getSession();
  const navigation = getNavigation();
  const options = $derived(session.options);
  const isUnfinished = $derived(menu.costOfStart !== null);

  const setRules = (change: Partial<Setup>): unknown =>
    session.setOptions(({ rules }) => ({ rules: { ...rules, ...change } }));

  function start(): void {
    if (!menu.costOfStart) return void session.act({ kind: 'start', discard: false });
    navigation.question = {
      title: t('menu-startOver'),
      body: t(`menu-startOverCost-${menu.costOfStart}`),
      confirm: { label: t('menu-newGame'), action: () => session.act({ kind: 'start', discard: true }) },
    };
  }
</script>

<div class="menu">
  <TopBar terms={menu.terms} />
  <Hero />
  <div class="choices stack">
    <h2 class="caption">{t('menu-opponent')}</h2>
    <Choice
      label={t('menu-opponent')}
      options={{ computer: t('computer'), person: t('twoPlayers') }}
      value={options.opponent}
      onchoose={(opponent) => session.setOptions(() => ({ opponent }))}
    />
    <div class="rival stack">
      {#if menu.choices.includes('level')}
        <Choice
          label={t('menu-level')}
          options={{
            easy: t('levels-easy'),
            medium: t('levels-medium'),
            hard: t('levels-hard'),
            admiral: t('levels-admiral'),
          }}
          value={options.level}
          onchoose={(level) => session.setOptions(() => ({ level }))}
        >
          {#snippet picture(level: Level)}<Emblem
              look={level}
              mood={level === options.level ? 'glad' : 'calm'}
            />{/snippet}
        </Choice>
        <p class="aside">{t(`menu-levelNotes-${options.level}`)}</p>
      {/if}
      {#if menu.choices.includes('names')}
        <div class="names">
          {#each SIDES as side (side)}
            <NameField {side} />
          {/each}
        </div>
      {/if}
      {#if menu.choices.includes('tableMode')}
        <div class="card">
          <Switch
            label={t('menu-tableMode')}
            note={t('menu-tableModeNote')}
            isOn={options.tableMode}
            onswitch={(tableMode) => session.setOptions(() => ({ tableMode }))}
          />
        </div>
      {/if}
    </div>
    <h2 class="caption">{t('rules')}</h2>
    <div class="card">
      <button class="row rules" onclick={() => navigation.open({ kind: 'rules' })}>
        <span class="change">{t('menu-changeRules')} <Icon name="next" /></span>
        <b>{rulesName(menu.terms, options.ownRules)}</b>
        <span class="aside">
          {[
            boardAndFleet(options.rules),
            options.rules.salvo && t('rulesCard-salvoInShort'),
            options.rules.mines && t('rulesCard-minesInShort', { mines: options.rules.mines }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </button>
      <Switch
        label={t('editor-noTouching')}
        isOn={options.rules.noTouching}
        onswitch={(noTouching) => setRules({ noTouching })}
      />
      <Switch
        label={t('editor-hitShootsAgain')}
        isOn={options.rules.hitShootsAgain}
        onswitch={(hitShootsAgain) => setRules({ hitShootsAgain })}
      />
    </div>
  </div>
  <div class="bar">
    {#if menu.saved}
      <button class={['button', { main: isUnfinished }]} onclick={() => session.act({ kind: 'continue' })}>
        {t('menu-continue')}
      </button>
    {/if}
    <button class={['button', { main: !isUnfinished }]} onclick={start}>{t('menu-start')}</button>
  </div>
</div>

<style>
  .menu {
    display: grid;
    grid-template: 'top' auto 'hero' minmax(64px, 1fr) 'choices' auto 'bar' auto / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap);
    overflow-y: auto;
  }
  .choices {
    grid-area: choices;
    width: 100%;
    max-width: 34rem;
    margin: 1cqh auto 4px;
  }
  .caption {
    padding: 6px 4px 0;
  }
  .rival {
    --emblem: clamp(28px, 6cqh, 52 * var(--unit));
  }
  .rival p {
    text-align: center;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 6px;
  }
  .rules {
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 7px 8px 7px 14px;
  }
  .rules b {
    order: -1;
    min-width: 0;
  }
  .rules .aside {
    width: 100%;
  }
  .change {
    display: flex;
    align-items: center;
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .bar {
    grid-area: bar;
  }

  @media (min-aspect-ratio: 6/5) {
    .menu {
      grid-template: 'top choices' auto 'hero choices' 1fr 'hero bar' auto / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: var(--gap);
    }
    .menu > :global(.hero) {
      height: calc(100cqh - var(--tap) - var(--gap));
    }
  }
  @media (min-aspect-ratio: 6/5) and (max-height: 419px) {
    .caption {
      display: none;
    }
    .choices {
      align-self: center;
      margin: 6px auto 0;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 520px) {
    .menu {
      grid-template:
        'top top' auto
        'hero .' 1fr
        'hero choices' auto
        'hero bar' auto
        'hero .' 1fr / minmax(0, 48rem) minmax(20rem, 24rem);
      justify-content: center;
      column-gap: 4%;
    }
    .choices {
      margin-bottom: 16px;
    }
  }
</style>
