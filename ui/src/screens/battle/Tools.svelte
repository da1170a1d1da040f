<!-- @component The tools of a voyage's battle: the sonar, or marks for water and hints that give their reason. -->
<script lang="ts">
  import type { Aids, Battle } from '../../bindings';
  import { cellUnder } from '../../board/geometry';
  import { RIGHT_BUTTON } from '../../board/input/press';
  import { guard } from '../../controls/guard.svelte';
  import ToolButton from '../../controls/ToolButton.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { stepText, toolText } from './aidWords';
  import type { Taps } from './taps.svelte';

  const { battle, aids, taps }: { battle: Battle; aids: Aids; taps: Taps } = $props();
  const { controls, terms } = $derived(battle);
  const tool = $derived(terms.voyage?.hasCounts ? 'mark' : 'sonar');
  const isUsable = $derived(controls[tool === 'mark' ? 'hint' : 'sonar'] === 'enabled');

  /** A double tap must not put the tool down again, or the next tap on the waters would fire. */
  function toggle({ currentTarget }: { currentTarget: Element }): void {
    guard.close(currentTarget);
    taps.tool = taps.tool ? undefined : tool;
    if (taps.tool) announcer.say(toolText(tool));
  }

  async function hint(): Promise<void> {
    if (await session.act({ move: { kind: 'hint' } })) announcer.say(stepText(aids));
  }

  /** The full stop and a right click use the tool at once. Only the opponent's cells tell whether they are disabled. */
  function useOn(cell: string | undefined): void {
    if (cell && isUsable && !navigation.question) taps.add({ owner: 'second', cell, kind: tool });
  }

  function onkeydown({ key, repeat, target }: KeyboardEvent): void {
    if (key === 'Escape') taps.tool = undefined;
    else if (key === '.' && !repeat && target instanceof HTMLElement && target.ariaDisabled !== null)
      useOn(target.dataset.cell);
  }

  function onmousedown({ button, clientX, clientY }: MouseEvent): void {
    if (button === RIGHT_BUTTON && tool === 'mark') useOn(cellUnder(document.body, clientX, clientY));
  }
</script>

<svelte:window {onkeydown} {onmousedown} />

<ToolButton
  icon={tool}
  label={t(tool === 'mark' ? 'counts-mark' : 'sonar')}
  count={tool === 'sonar' ? aids.sonarsLeft : undefined}
  aria-pressed={taps.tool === tool}
  aria-keyshortcuts="."
  disabled={!isUsable}
  onclick={toggle}
/>
{#if tool === 'mark'}
  <ToolButton icon="hint" label={t('battle-hint')} disabled={!isUsable} onclick={hint} />
{/if}
