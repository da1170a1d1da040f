<!-- @component The ways to play. Each has a place of its own, and its tab tells what waits there. -->
<script lang="ts">
  import type { Calendar, Menu } from '../../bindings';
  import { guard } from '../../controls/guard.svelte';
  import { today } from '../../i18n/dates';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import BattlePlace from './BattlePlace.svelte';
  import type DuelsPlace from './DuelsPlace.svelte';
  import type SeaPlace from './SeaPlace.svelte';
  import Tab from './Tab.svelte';
  import type VoyagePlace from './voyage/VoyagePlace.svelte';

  interface Props {
    menu: Menu;
    /** The places that load once Battle is up. */
    later?: {
      VoyagePlace: typeof VoyagePlace;
      SeaPlace: typeof SeaPlace;
      DuelsPlace: typeof DuelsPlace;
    };
  }

  const { menu, later }: Props = $props();
  const player = $derived(session.view.chosen.first.id);
  const ownMoves = $derived(menu.duels.ownMove.length);
  let calendar = $state.raw<Calendar>();
  const isPlayed = $derived(Boolean(calendar?.days.at(-1)?.result));
  const streak = $derived(calendar?.streak ?? 0);
  let place: HTMLElement;

  $effect(() => {
    const asked = { player, today: today() };
    let isWanted = true;
    void session.ask('calendar', asked).then((answer) => isWanted && (calendar = answer));
    return () => (isWanted = false);
  });

  guard.closeOnChange(
    () => navigation.place,
    () => place,
  );
</script>

<div class="menu">
  <div class="shown" bind:this={place}>
    {#if navigation.place === 'battle' || !later}
      <BattlePlace {menu} />
    {:else if navigation.place === 'voyage'}
      <later.VoyagePlace {menu} />
    {:else if navigation.place === 'sea'}
      <later.SeaPlace {menu} {calendar} />
    {:else}
      <later.DuelsPlace duels={menu.duels} />
    {/if}
  </div>
  <nav aria-label={t('menu')}>
    <Tab place="battle" icon="sight" name={t('battle-title')} />
    <Tab place="voyage" icon="route" name={t('voyage')} />
    <Tab
      place="sea"
      icon="sunrise"
      name={t('todaysSea')}
      news={calendar && {
        words: [
          t(isPlayed ? 'menu-played' : 'menu-notPlayed'),
          streak && t('calendar-streak', { days: streak }),
        ],
        icon: isPlayed ? 'check' : streak ? 'flame' : undefined,
        count: streak,
        isWaiting: !isPlayed,
      }}
    />
    <Tab
      place="duels"
      icon="letter"
      name={t('duels')}
      news={ownMoves
        ? {
            words: [`${t('duels-ownMove')}: ${ownMoves}`],
            count: ownMoves,
            isWaiting: true,
          }
        : undefined}
    />
  </nav>
</div>

<style>
  .menu {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .shown {
    container-type: size;
  }
  nav {
    display: flex;
    justify-content: center;
    height: calc(56 * var(--unit));
    padding: 3px 2px;
  }
  @container (max-height: 519px) {
    nav {
      height: var(--tap);
      padding-block: 0;
    }
  }
</style>
