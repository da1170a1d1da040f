<!-- @component One of several badges. Those that other players have cannot be picked. -->
<script lang="ts" generics="Value extends string">
  import type { Badge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';

  interface Props {
    label: string;
    values: readonly Value[];
    taken: (Value | undefined)[];
    value: Value;
    nameOf: (value: Value) => string;
    badgeOf: (value: Value) => Badge;
  }

  let { label, values, taken, value = $bindable(), nameOf, badgeOf }: Props = $props();
</script>

<section class="stack">
  <h2 class="caption">{label}</h2>
  <div role="group" aria-label={label}>
    {#each values as option (option)}
      <button
        aria-label={nameOf(option)}
        title={nameOf(option)}
        aria-pressed={option === value}
        disabled={taken.includes(option)}
        onclick={() => (value = option)}
      >
        <Emblem badge={badgeOf(option)} />
      </button>
    {/each}
  </div>
</section>

<style>
  div {
    --emblem: var(--tap);
    display: grid;
    grid-template-columns: repeat(5, auto);
    justify-content: space-between;
    row-gap: 4px;
  }
  button {
    padding: 2px;
    border: 3px solid transparent;
    border-radius: 50%;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
  }
  :disabled {
    opacity: 0.22;
  }
</style>
