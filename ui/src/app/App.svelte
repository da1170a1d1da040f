<script lang="ts">
  import { onBackButtonPress } from '@tauri-apps/api/app';
  import { untrack } from 'svelte';
  import type { Screen } from '../bindings';
  import { isComposing } from '../controls/composing';
  import { guard } from '../controls/guard.svelte';
  import { announcer } from '../feedback/announcer.svelte';
  import { wakeSenses } from '../feedback/feel';
  import { showKeys } from '../frame/KeyList.svelte';
  import Menu from '../screens/menu/Menu.svelte';
  import { failures, logFailure } from '../session/failures.svelte';
  import { navigation } from '../session/navigation.svelte';
  import { send } from '../session/rust';
  import { session } from '../session/session.svelte';
  import CurrentScreen from './CurrentScreen.svelte';
  import Dialog from './Dialog.svelte';
  import FatalError from './FatalError.svelte';
  import Notices from './Notices.svelte';
  import { receiveSharedText } from './sharedText.svelte';

  /** By then the menu has been painted, and no finger is on it yet. */
  const LOADING_DELAY_MILLISECONDS = 200;

  /** The game's last shot stays on its board before the result. At "Instant" pace it only does where it must be called. */
  let lastShot = $derived(
    session.options.pace === 'instant' && session.view.screen.terms.way !== 'ownBoards'
      ? null
      : session.view.lastShot,
  );
  const screen = $derived<Screen>(lastShot ? { kind: 'battle', ...lastShot } : session.view.screen);
  const page = $derived(navigation.page);
  const kind = $derived(screen.kind);
  const canGoBack = $derived(navigation.canGoBack);
  const areBoardsHidden = $derived(session.isCovering && !page && (kind === 'placing' || kind === 'battle'));
  let screens = $state.raw<typeof import('./screens')>();
  let areScreensLost = $state(false);
  let lastShown = '';
  let hasJustEnded = $state(false);

  setTimeout(loadScreens, session.view.screen.kind === 'menu' ? LOADING_DELAY_MILLISECONDS : 0);
  if (session.view.isOnPhone) receiveSharedText();

  $effect(() => {
    document.documentElement.dataset.theme = session.options.theme;
  });

  // Nothing that was said or asked on one screen may linger on the next: it could be another player's.
  $effect.pre(() => {
    hasJustEnded = lastShown === 'battle' && !page;
    lastShown = page ? '' : kind;
    untrack(() => hasJustEnded && kind !== 'battle' && session.view.lastShot && guard.closeUntilCalm());
    announcer.clear();
    navigation.question = undefined;
    untrack(() => failures.dismiss());
  });

  // After any game, the menu opens on Battle, unless it was of the voyage or a duel.
  $effect(() => {
    const { voyage, way } = screen.terms;
    if (kind !== 'menu' && kind !== 'rules')
      navigation.place = voyage ? 'voyage' : way === 'duel' ? 'duels' : 'battle';
  });

  guard.closeOnChange(() => [kind, areBoardsHidden].join());
  guard.closeOnChange(() => page);
  guard.closeOnChange(() => navigation.question);

  // While nobody listens, Android's Back leaves the app, which is right on the menu.
  $effect(() => {
    if (!canGoBack || !navigator.userAgent.includes('Android')) return;
    const listener = onBackButtonPress(() => navigation.back());
    return () => void listener.then((registered) => registered.unregister());
  });

  async function loadScreens(): Promise<void> {
    try {
      screens = await import('./screens');
      if (page || kind !== 'menu') guard.close();
    } catch (error) {
      logFailure('draw', error);
      areScreensLost = true;
    }
  }

  function onpointerup(): void {
    wakeSenses();
    if (session.view.isOnPhone && session.view.keepsScreenOn) void send('touched', {});
  }

  function onkeydown(event: KeyboardEvent): void {
    wakeSenses();
    if (event.key === 'F1' && !navigation.question) {
      event.preventDefault();
      showKeys();
    }
    if (event.key !== 'Escape' || isComposing(event) || navigation.question) return;
    if (!page && kind !== 'rules') return;
    // The same key would otherwise close any question that going back brings up.
    event.preventDefault();
    navigation.back();
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && session.cover()} />
<svelte:window {onkeydown} {onpointerup} onlanguagechange={() => session.open()} />

<Notices failure={areBoardsHidden ? undefined : failures.latest} />
<CurrentScreen>
  {#if !page && screen.kind === 'menu'}
    <Menu menu={screen} later={screens} />
  {:else if !screens}
    {#if areScreensLost}<FatalError task="draw" ontry={() => location.reload()} />{/if}
  {:else if page?.kind === 'settings'}
    <screens.Settings />
  {:else if page?.kind === 'import'}
    <screens.Import preview={page.preview} ondone={page.ondone} />
  {:else if page?.kind === 'help'}
    <screens.Help />
  {:else if page?.kind === 'licences'}
    <screens.Licences />
  {:else if page?.kind === 'statistics'}
    <screens.Statistics />
  {:else if page?.kind === 'players'}
    <screens.Players side={page.side} />
  {:else if page?.kind === 'player'}
    <screens.PlayerEditor side={page.side} player={page.player} />
  {:else if page?.kind === 'games' && screen.kind === 'menu'}
    <screens.SavedGames menu={screen} />
  {:else if page?.kind === 'rival' && screen.kind === 'menu'}
    <screens.RivalName menu={screen} />
  {:else if page?.kind === 'review'}
    <screens.Review game={page.game} firstShooter={page.shooter} />
  {:else if page?.kind === 'shots'}
    <screens.Shots game={page.game} firstShooter={page.shooter} firstStep={page.step} />
  {:else if page?.kind === 'lessons'}
    <screens.LessonsPage lessons={page.lessons} />
  {:else if page?.kind === 'code'}
    {#key page}<screens.EnterCode shared={page.shared} />{/key}
  {:else if page?.kind === 'huntResult' && page.game.terms.hunt}
    {#key page}<screens.HuntResult game={page.game} hunt={page.game.terms.hunt} />{/key}
  {:else if screen.kind === 'rules'}
    <screens.RulesEditor editor={screen} />
  {:else if screen.kind === 'letter'}
    <screens.Letter {screen} />
  {:else if screen.kind === 'finished' && screen.terms.voyage && screen.voyage}
    <screens.VoyageResult
      game={screen}
      voyage={screen.terms.voyage}
      outcome={screen.voyage}
      isFresh={hasJustEnded}
    />
  {:else if screen.kind === 'finished' && screen.terms.hunt}
    <screens.HuntResult game={screen} hunt={screen.terms.hunt} isFresh={hasJustEnded} />
  {:else if screen.kind === 'finished'}
    <screens.Finished game={screen} isFresh={hasJustEnded} />
  {:else if screen.kind === 'handover'}
    <screens.Handover handover={screen} />
  {:else if areBoardsHidden}
    {#if failures.latest}<FatalError task="cover" ontry={() => session.cover()} />{/if}
  {:else if screen.kind === 'placing'}
    <screens.Placing placing={screen} />
  {:else if screen.kind === 'battle'}
    <screens.Battle battle={screen} onover={() => (lastShot = null)} />
  {/if}
</CurrentScreen>
{#if navigation.question}
  {#key navigation.question}<Dialog question={navigation.question} />{/key}
{/if}
<div class="unseen" role="log" aria-live="polite">
  {#each announcer.lines as line (line.id)}
    <p>{line.text}</p>
  {/each}
</div>
