<script lang="ts">
  import Warship from '../../art/Warship.svelte';
  import type { Menu, RuleEdit } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import LinkRow from '../../controls/LinkRow.svelte';
  import RuleSwitches from '../../frame/RuleSwitches.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { rulesInFull, rulesName } from '../../words/rules';
  import Continue from './Continue.svelte';
  import Opponent from './Opponent.svelte';
  import Place from './Place.svelte';

  const { menu }: { menu: Menu } = $props();
  const { rules } = $derived(session.options);

  const editRules = (edit: RuleEdit): unknown => session.change({ kind: 'editRules', edit });
  const begin = (discard: boolean): unknown => session.act({ go: { kind: 'start', discard } });

  function start(): void {
    if (!menu.costOfStart) return void begin(false);
    const cost = t(menu.costOfStart === 'loss' ? 'menu-startOverCost-loss' : 'menu-startOverCost-discard');
    navigation.confirm(t('menu-startOver'), cost, t('menu-newGame'), () => begin(true));
  }
</script>

<Place title="Sjøslag" isCover>
  {#snippet picture()}<Warship />{/snippet}
  {#if menu.lastGame}<Continue {menu} last={menu.lastGame} />{:else if menu.voyage.isNewcomer}
    <div class="card">
      <LinkRow icon="route" name={t('voyage-invite')} onclick={() => (navigation.place = 'voyage')}>
        {t('voyage-inviteAbout')}
      </LinkRow>
    </div>
  {/if}
  <Opponent {menu} />
  <div class="card">
    <button class="row rules" onclick={() => session.act({ go: { kind: 'rulesEditor' } })}>
      <span class="change">{t('menu-changeRules')} <Icon name="next" /></span>
      <b>{rulesName(menu.terms)}</b>
      <span class="aside">{rulesInFull({ ...rules, noTouching: false, hitShootsAgain: false })}</span>
    </button>
    <div class="switches">
      <RuleSwitches setup={rules} onedit={editRules} />
    </div>
  </div>
  {#snippet buttons()}<button class="button main" onclick={start}>{t('menu-start')}</button>{/snippet}
</Place>

<style>
  .rules {
    flex-wrap: wrap;
    gap: 0 8px;
    min-height: var(--tap);
    padding: 2px 6px 2px 12px;
    line-height: 1.2;
  }
  .rules b {
    order: -1;
  }
  .rules .aside {
    width: 100%;
  }
  .switches {
    --idle: var(--paper);
    --card: #fffcf4;
    display: flex;
    flex-wrap: wrap;
  }
  .switches > :global(.row) {
    flex: 1 1 9rem;
    flex-direction: row-reverse;
    justify-content: start;
    gap: 6px;
    min-height: var(--tap);
    padding: 0 0 0 10px;
    border-top: 1px solid var(--line);
    font-size: 0.8125rem;
    line-height: 1.15;
  }
  .switches :global(.label) {
    flex: 1;
  }
</style>
