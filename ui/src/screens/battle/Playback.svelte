<!-- @component The status of a duel that is watched, with the buttons that set its pace. -->
<script lang="ts">
  import type { Battle } from '../../bindings';
  import ToolButton from '../../controls/ToolButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import Panel from './Panel.svelte';
  import type { Pauses } from './pauses.svelte';
  import StatusBanner from './StatusBanner.svelte';

  const TOP_SPEED = 4;

  const { battle, message, pauses }: { battle: Battle; message?: string; pauses: Pauses } = $props();

  function step(): void {
    pauses.skip();
    pauses.isPaused = true;
  }

  function toResult(): void {
    if (battle.status.next.kind === 'fleetSunk') pauses.skip();
    else void session.act({ move: { kind: 'skipToResult' } });
  }
</script>

<Panel>
  <StatusBanner {battle} {message} isLessonShown={false} />
  {#snippet buttons()}
    <ToolButton
      icon={pauses.isPaused ? 'play' : 'pause'}
      label={t(pauses.isPaused ? 'watch-play' : 'watch-pause')}
      onclick={() => (pauses.isPaused = !pauses.isPaused)}
    />
    <ToolButton icon="step" label={t('watch-step')} onclick={step} />
    <ToolButton
      icon="speed"
      label={t('watch-speed')}
      count={pauses.speed}
      onclick={() => (pauses.speed = pauses.speed < TOP_SPEED ? 2 * pauses.speed : 1)}
    />
    <ToolButton icon="flag" label={t('duel-steps-result')} onclick={toResult} />
  {/snippet}
</Panel>
