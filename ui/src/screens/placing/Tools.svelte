<!-- @component The small buttons of placing. In a narrow column they stand two and two. -->
<script lang="ts">
  import type { Placing } from '../../bindings';
  import { rotateKeyOf } from '../../board/input/keys';
  import ToolButton from '../../controls/ToolButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';

  interface Props {
    placing: Placing;
    isNarrow: boolean;
    onrotate: () => unknown;
    onchange: (kind: 'undo' | 'clear' | 'useLastFleet') => unknown;
  }

  const { placing, isNarrow, onrotate, onchange }: Props = $props();
  const key = $derived(rotateKeyOf({ size: placing.terms.setup.size, letters: session.options.letters }));
</script>

<div class={{ isNarrow }}>
  <ToolButton icon="rotate" label={t('placing-rotate')} aria-keyshortcuts={key} onclick={onrotate} />
  <ToolButton
    icon="undo"
    label={t('placing-undo')}
    aria-disabled={!placing.canUndo}
    onclick={() => placing.canUndo && onchange('undo')}
  />
  <ToolButton icon="clear" label={t('placing-clear')} onclick={() => onchange('clear')} />
  {#if placing.canUseLastFleet}
    <ToolButton icon="history" label={t('placing-lastFleet')} onclick={() => onchange('useLastFleet')} />
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: calc(5 * var(--unit));
    height: 100%;
  }
  .isNarrow {
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
  }
</style>
