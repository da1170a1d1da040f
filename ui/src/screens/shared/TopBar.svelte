<!-- @component The scoreboard, between the ways out of a game or the menu. -->
<script lang="ts">
  import type { Terms } from '../../bindings';
  import IconButton from '../../controls/IconButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { levelOf, sideName } from './names';

  const { terms }: { terms: Terms } = $props();
  const session = getSession();
  const navigation = getNavigation();
  const score = $derived(session.view.score);
  const level = $derived(levelOf(terms, 'second'));
</script>

<header>
  {#if session.view.screen.kind === 'menu'}
    <IconButton
      icon="statistics"
      label={t('statistics')}
      onclick={() => navigation.open({ kind: 'statistics' })}
    />
  {:else}
    <IconButton icon="menu" label={t('menu')} onclick={() => session.act({ kind: 'menu' })} />
  {/if}
  <div class="score" role="group" aria-label={t('scoreboard')}>
    <span class="name">{sideName(terms, 'first')}</span>
    <b>{score.first} – {score.second}</b>
    <span class="name">{level ? t(`levels-${level}`) : sideName(terms, 'second')}</span>
  </div>
  <IconButton icon="settings" label={t('settings')} onclick={() => navigation.open({ kind: 'settings' })} />
  <IconButton icon="help" label={t('help')} onclick={() => navigation.open({ kind: 'help' })} />
</header>

<style>
  header {
    display: flex;
    grid-area: top;
    align-items: center;
    container-type: inline-size;
  }
  .score {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: baseline;
    gap: 7px;
    white-space: nowrap;
  }
  b {
    font-size: min(1.125rem, 28px);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .name {
    overflow: hidden;
    color: var(--muted);
    font-size: min(0.8125rem, 4.2cqw);
    text-align: start;
    text-overflow: ellipsis;
  }
  .name:first-child {
    text-align: end;
  }
  @container (max-width: 18.7rem) {
    .score {
      grid-template: 'b b' auto 'first second' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0 8px;
      line-height: 1.15;
    }
    b {
      grid-area: b;
    }
  }
  /* One button on the left and two on the right would push the score off centre. */
  @container (min-width: 21.25rem) {
    .score {
      margin-left: var(--tap);
    }
  }
</style>
