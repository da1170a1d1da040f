<script lang="ts">
  import { LEVEL_MEANS, LIMITS, PRESETS } from '../../bindings';
  import CellMark from '../../board/drawing/CellMark.svelte';
  import Icon from '../../controls/Icon.svelte';
  import Page from '../../frame/Page.svelte';
  import { decimal, t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';

  const MARKS = ['miss', 'hit', 'sunk', 'mine', 'sureWater', 'aimed', 'latest'] as const;
  const BASICS = ['placing', 'firing', 'stopping', 'tips', 'switches'] as const;
  const FURTHER = [
    'cheating',
    'coach',
    'twoPlayers',
    'players',
    'headStart',
    'todaysSea',
    'challenges',
    'statistics',
    'settings',
    'keys',
    'stored',
    'privacy',
  ] as const;
  type Topic = 'play' | (typeof BASICS)[number] | (typeof FURTHER)[number];
</script>

{#snippet topic(name: Topic)}
  <section class="stack">
    <h2>{t(`help-${name}-title`)}</h2>
    {#each t(`help-${name}-text`, LIMITS).split('\n\n') as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </section>
{/snippet}

<Page title={t('help')}>
  {@render topic('play')}
  <section class="stack">
    <h2>{t('help-marks-title')}</h2>
    <ul>
      {#each MARKS as state (state)}
        <li>
          <svg viewBox="-50 -50 100 100" class={state} aria-hidden="true"><CellMark {state} /></svg>
          {t(state === 'latest' ? 'help-marks-latest' : `cellStates-${state}`)}
        </li>
      {/each}
    </ul>
  </section>
  {#each BASICS as name (name)}
    {@render topic(name)}
  {/each}
  <section class="stack">
    <h2>{t('help-variants-title')}</h2>
    {#each PRESETS as preset (preset)}
      <p><b>{t(`presets-${preset}-name`)}.</b> {t(`help-variants-presets-${preset}`)}</p>
    {/each}
    <p>{t('help-variants-own')}</p>
  </section>
  <section class="stack">
    <h2>{t('help-levels-title')}</h2>
    <div class="card">
      {#each LEVEL_MEANS as [level, mean] (level)}
        <p class="row">
          <span>
            <b>{t(`levels-${level}`)}</b> <span class="aside">{t(`help-levels-about-${level}`)}</span>
          </span>
          <b class="mean">{decimal(mean)}</b>
        </p>
      {/each}
    </div>
    <p class="aside">{t('help-levels-note')}</p>
  </section>
  {#each FURTHER as name (name)}
    {@render topic(name)}
  {/each}
  <section class="stack">
    <h2>{t('help-credits-title')}</h2>
    <p>{t('help-credits-text')}</p>
    <div class="card">
      <button class="row" onclick={() => navigation.open({ kind: 'licences' })}>
        <b>{t('help-licences-title')}</b> <span class="glyph"><Icon name="next" /></span>
      </button>
    </div>
  </section>
</Page>

<style>
  h2 {
    font: 700 1.125rem/1.2 var(--display);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 6px;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  svg {
    flex: none;
    width: 34px;
    border-radius: 8px;
    background: var(--sea);
  }
  .sunk {
    background: var(--wreck);
  }
  .row {
    padding-block: 6px;
  }
  .mean {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
