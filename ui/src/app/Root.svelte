<!-- @component The app, or the reason why it cannot be shown. The window is never left blank. -->
<script lang="ts">
  import { languageInUse } from '../i18n/text.svelte';
  import { failures, logFailure } from '../session/failures.svelte';
  import { navigation } from '../session/navigation.svelte';
  import { session } from '../session/session.svelte';
  import App from './App.svelte';
  import FatalError from './FatalError.svelte';

  let redraw: (() => void) | undefined;

  // Set before anything is measured: a change of language has the fonts chosen and the page laid out anew.
  $effect.pre(() => {
    document.documentElement.lang = languageInUse();
  });

  function onDrawFailed(error: unknown, reset: () => void): void {
    logFailure('draw', error);
    redraw = reset;
  }

  /** The device may have changed hands meanwhile, so the view is fetched anew, covered. */
  async function drawAgain(): Promise<void> {
    if (await session.open()) redraw?.();
  }

  /** A browser's menu, with Back and Reload, has no place in a game. A text field keeps its Paste. */
  function oncontextmenu(event: MouseEvent): void {
    if (!(event.target instanceof HTMLInputElement && event.target.type === 'text')) event.preventDefault();
  }

  async function goToMenu(): Promise<void> {
    navigation.closeAll();
    if (session.view.screen.kind !== 'menu') await session.act({ go: { kind: 'menu' } });
    await drawAgain();
  }
</script>

<svelte:window
  {oncontextmenu}
  onerror={(event) => logFailure('draw', 'error' in event && event.error)}
  onunhandledrejection={(event) => logFailure('draw', event.reason)}
/>

<div class="dawn"></div>
<main>
  {#if session.isOpen}
    <svelte:boundary onerror={onDrawFailed}>
      <App />
      {#snippet failed()}
        <FatalError task="draw" ontry={drawAgain} onmenu={goToMenu} />
      {/snippet}
    </svelte:boundary>
  {:else if failures.latest}
    <FatalError task="open" ontry={() => failures.tryAgain('open')} />
  {/if}
</main>

<style>
  /* Every screen has the cover's sky, up under the system's bar. */
  .dawn {
    position: absolute;
    inset: 0 0 auto;
    height: calc(env(safe-area-inset-top) + 150 * var(--unit));
    background: linear-gradient(
      var(--sky) env(safe-area-inset-top),
      var(--horizon) calc(100% - 90 * var(--unit)),
      var(--paper)
    );
  }
  main {
    position: absolute;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    flex-direction: column;
  }
</style>
