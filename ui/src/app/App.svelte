<script lang="ts">
  import { onBackButtonPress } from '@tauri-apps/api/app';
  import { untrack } from 'svelte';
  import type { Screen } from '../bindings';
  import Dialog from '../controls/Dialog.svelte';
  import { guard } from '../controls/guard.svelte';
  import { announcer } from '../feedback/announcer.svelte';
  import { wakeSenses } from '../feedback/feel';
  import Battle from '../screens/battle/Battle.svelte';
  import Finished from '../screens/finished/Finished.svelte';
  import Handover from '../screens/handover/Handover.svelte';
  import Help from '../screens/help/Help.svelte';
  import Menu from '../screens/menu/Menu.svelte';
  import Placing from '../screens/placing/Placing.svelte';
  import Review from '../screens/review/Review.svelte';
  import RulesEditor from '../screens/rules/RulesEditor.svelte';
  import Settings from '../screens/settings/Settings.svelte';
  import Statistics from '../screens/statistics/Statistics.svelte';
  import { failures } from './failures.svelte';
  import { navigation } from './navigation.svelte';
  import Notices from './Notices.svelte';
  import Room from './Room.svelte';
  import { session } from './session.svelte';
  import Standstill from './Standstill.svelte';

  /** The game's last shot stays on its board for a moment before the result, except at "Instant" pace. */
  let lastShot = $derived(session.options.pace === 'instant' ? null : session.view.lastShot);
  const screen = $derived<Screen>(lastShot ? { kind: 'battle', ...lastShot } : session.view.screen);
  const page = $derived(navigation.page);
  const kind = $derived(screen.kind);
  const canGoBack = $derived(navigation.canGoBack);
  const isStandstill = $derived(session.isCovering && !page && (kind === 'placing' || kind === 'battle'));
  let lastShown = '';
  let hasJustEnded = $state(false);

  $effect(() => {
    document.documentElement.lang = session.view.language;
    document.documentElement.dataset.theme = session.options.theme;
  });

  // Nothing that was said or asked on one screen may linger on the next: it could be another player's.
  $effect.pre(() => {
    hasJustEnded = lastShown === 'battle' && !page;
    lastShown = page ? '' : kind;
    announcer.clear();
    navigation.question = undefined;
    untrack(() => failures.dismiss());
  });

  guard.closeOnChange(() => [kind, 'viewer' in screen && screen.viewer, isStandstill].join());
  guard.closeOnChange(() => page);
  guard.closeOnChange(() => navigation.question);

  // While nobody listens, Android's Back leaves the app, which is right on the menu.
  $effect(() => {
    if (!canGoBack || !navigator.userAgent.includes('Android')) return;
    const listener = onBackButtonPress(() => navigation.back());
    return () => void listener.then((registered) => registered.unregister());
  });

  function onkeydown(event: KeyboardEvent): void {
    wakeSenses();
    if (event.key === 'Escape' && page && !navigation.question) navigation.back();
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && session.cover()} />
<svelte:window {onkeydown} onpointerup={wakeSenses} />

<Notices failure={isStandstill ? undefined : failures.latest} />
<Room>
  {#if page?.kind === 'settings'}
    <Settings />
  {:else if page?.kind === 'help'}
    <Help />
  {:else if page?.kind === 'statistics'}
    <Statistics />
  {:else if page?.kind === 'rules'}
    <RulesEditor />
  {:else if page?.kind === 'review'}
    <Review game={page.game} firstShooter={page.shooter} />
  {:else if screen.kind === 'menu'}
    <Menu menu={screen} />
  {:else if screen.kind === 'finished'}
    <Finished game={screen} isFresh={hasJustEnded} />
  {:else if screen.kind === 'handover'}
    <Handover handover={screen} />
  {:else if isStandstill}
    {#if failures.latest}<Standstill task="cover" ontry={() => session.cover()} />{/if}
  {:else if screen.kind === 'placing'}
    <Placing placing={screen} />
  {:else}
    <Battle battle={screen} onover={() => (lastShot = null)} />
  {/if}
</Room>
{#if navigation.question}
  {#key navigation.question}<Dialog
      question={navigation.question}
      onclose={() => (navigation.question = undefined)}
    />{/key}
{/if}
<div class="unseen" role="log" aria-live="polite">
  {#each announcer.lines as line (line.id)}
    <p>{line.text}</p>
  {/each}
</div>
