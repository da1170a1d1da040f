<!-- @component The buttons of a battle. Each keeps its place, so a double tap never reaches another. -->
<script lang="ts">
  import type { Battle } from '../../bindings';
  import type { Zoom } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import Icon from '../../controls/Icon.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import { firstClick } from '../../controls/taps.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { rulesName } from '../shared/rules';
  import RulesCard from '../shared/RulesCard.svelte';

  interface Props {
    battle: Battle;
    zoom: Zoom;
    isConfirmed: boolean;
    isHinted: boolean;
    onhint: () => unknown;
  }

  const { battle, zoom, isConfirmed, isHinted, onhint }: Props = $props();
  const session = getSession();
  const navigation = getNavigation();
  const { terms, controls, aimed, volleySize } = $derived(battle);

  const hasRoomForLabels = $derived(
    !isConfirmed && controls.hint === 'hidden' && controls.endTurn === 'hidden',
  );
  const tools = $derived([
    { icon: 'rules', label: t('rules'), onclick: showRules },
    { icon: 'flag', label: t('battle-giveUp'), onclick: giveUp },
  ] as const);

  function showRules(): void {
    navigation.question = { title: rulesName(terms, session.options.ownRules), body: rules };
  }

  function giveUp(): void {
    navigation.question = {
      title: t('battle-giveUpQuestion'),
      body: t(`battle-giveUpCost-${controls.costOfGivingUp}`),
      confirm: { label: t('battle-giveUp'), action: () => session.act({ kind: 'giveUp' }) },
    };
  }

  async function fire({ detail }: MouseEvent): Promise<void> {
    // The button is off once it has fired, so the keys go back to the board.
    if (detail === 0)
      document
        .querySelector<HTMLElement>('[role="grid"]:has([aria-disabled="false"]) [tabindex="0"]')
        ?.focus();
    await session.act({ kind: 'fire' });
  }
</script>

{#snippet rules()}<RulesCard {terms} />{/snippet}

{#each tools as { icon, label, onclick } (icon)}
  {#if hasRoomForLabels}
    <button class="button" {onclick}><Icon name={icon} />{label}</button>
  {:else}
    <IconButton class="button square" {icon} {label} {onclick} />
  {/if}
{/each}
<ZoomButton {zoom} />
{#if controls.hint !== 'hidden'}
  <button
    class="button"
    aria-pressed={isHinted}
    disabled={controls.hint === 'disabled'}
    onclick={firstClick(onhint)}
  >
    {#if !isConfirmed}<Icon name="hint" />{/if}{t('battle-hint')}
  </button>
{/if}
{#if isConfirmed}
  <button class="button main" disabled={!controls.canFire} onclick={fire}>
    {t('battle-fire')}
    {#if terms.setup.salvo}<small>{aimed.length}/{volleySize}</small>{/if}
  </button>
{/if}
{#if controls.endTurn !== 'hidden'}
  <button
    class="button main"
    disabled={controls.endTurn === 'disabled'}
    onclick={() => session.act({ kind: 'endTurn' })}
  >
    {t('battle-endTurn')}
  </button>
{/if}

<style>
  [aria-pressed='true'] {
    border-color: var(--sight);
    box-shadow: inset 0 0 0 1.5px var(--sight);
  }
  small {
    font-variant-numeric: tabular-nums;
  }
</style>
