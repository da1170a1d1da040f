/** Text that another app shares to the game goes to "Enter a code", whatever is on the screen. */
import { onMount, untrack } from 'svelte';
import { on } from 'svelte/events';
import { navigation } from '../session/navigation.svelte';
import { session } from '../session/session.svelte';

/** Must be called while a component starts. */
export function receiveSharedText(): void {
  /** It waits here until the player has left an editor with something unsaved in it. */
  let waiting = $state<string>();

  function open(shared: string): void {
    waiting = undefined;
    navigation.closeAll();
    navigation.open({ kind: 'code', shared });
  }

  async function take(): Promise<void> {
    const shared = await session.takeShared();
    if (typeof shared !== 'string') return;
    navigation.question = navigation.askBeforeLeaving?.();
    if (navigation.question) waiting = shared;
    else open(shared);
  }

  $effect(() => {
    const shared = waiting;
    if (shared !== undefined && !navigation.askBeforeLeaving) untrack(() => open(shared));
  });

  // A text that started the app was there before the page. Of later ones, SharingActivity.kt sends word.
  onMount(() => {
    void take();
    return on(window, 'shared', take);
  });
}
