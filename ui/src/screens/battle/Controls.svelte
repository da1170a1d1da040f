<!-- @component The buttons of a battle. Each keeps its place, so a double tap never reaches another. -->
<script lang="ts">
  import { navigation } from '../../app/navigation.svelte';
  import { session } from '../../app/session.svelte';
  import type { Battle } from '../../bindings';
  import type { Zoom } from '../../board/zoom.svelte';
  import ZoomButton from '../../board/ZoomButton.svelte';
  import Icon from '../../controls/Icon.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import { firstClick } from '../../controls/taps.svelte';
  import { t } from '../../i18n/text';
  import { rulesName } from '../shared/messages';
  import RulesCard from '../shared/RulesCard.svelte';

  interface Props {
    battle: Battle;
    zoom: Zoom;
    isConfirmed: boolean;
    isHinted: boolean;
    onhint: () => unknown;
  }

  const { battle, zoom, isConfirmed, isHinted, onhint }: Props = $props();
  const { terms, phase, aimed, volleySize } = $derived(battle);
  const text = $derived(t().battle);

  const tools = $derived([
    { icon: 'rules', label: t().rules, onclick: showRules },
    { icon: 'flag', label: text.giveUp, onclick: giveUp },
  ] as const);

  function showRules(): void {
    navigation.question = { title: rulesName(terms), body: rules };
  }

  function giveUp(): void {
    navigation.question = {
      title: text.giveUpQuestion,
      body: battle.newsCount ? text.giveUpLoses : text.giveUpIsFree,
      confirm: { label: text.giveUp, action: () => session.act({ kind: 'giveUp' }) },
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
  {#if terms.mode.kind === 'table' && !isConfirmed}
    <button class="button" {onclick}><Icon name={icon} />{label}</button>
  {:else}
    <IconButton class="button square" {icon} {label} {onclick} />
  {/if}
{/each}
<ZoomButton {zoom} />
{#if terms.mode.kind === 'computer'}
  <button class="button" aria-pressed={isHinted} disabled={phase !== 'aim'} onclick={firstClick(onhint)}>
    {#if !isConfirmed}<Icon name="hint" />{/if}{text.hint}
  </button>
{/if}
{#if isConfirmed}
  <button class="button main" disabled={phase !== 'aim' || aimed.length < volleySize} onclick={fire}>
    {text.fire}
    {#if terms.setup.salvo}<small>{aimed.length}/{volleySize}</small>{/if}
  </button>
{/if}
{#if terms.mode.kind === 'passAndPlay'}
  <button class="button main" disabled={phase !== 'endTurn'} onclick={() => session.act({ kind: 'endTurn' })}>
    {text.endTurn}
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
