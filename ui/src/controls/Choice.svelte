<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="const Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    values: readonly Value[];
    nameOf: (value: Value) => string;
    value: Value;
    onchoose: (value: Value) => unknown;
    /** A picture over each name. */
    picture?: Snippet<[Value]>;
    /** The language that an option's name is in. Options that have one are many, and stand in columns. */
    languageOf?: (value: Value) => string | undefined;
  }

  const { label, values, nameOf, value, onchoose, picture, languageOf }: Props = $props();
</script>

<div class={['card', { columns: languageOf }]} role="group" aria-label={label}>
  {#each values as option (option)}
    <button
      class={{ pictured: picture }}
      lang={languageOf?.(option)}
      aria-pressed={option === value}
      onclick={() => onchoose(option)}
    >
      {@render picture?.(option)}{nameOf(option)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    flex: 1 1 auto;
    max-width: 100%;
    padding: 2px 5px;
    border: 3px solid transparent;
    border-radius: calc(13 * var(--unit));
    background-clip: padding-box;
    font-size: 0.875rem;
    font-weight: 550;
    line-height: 1.15;
    transition: background-color 120ms;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 6rem), 1fr));
  }
  .columns > button {
    padding-inline: 0;
  }
  .pictured {
    display: grid;
    flex-basis: auto;
    min-width: min(4rem, 100%);
    justify-items: center;
    gap: 0.15rem;
    padding-block: 0.25rem;
    font-size: 0.8125rem;
  }
  button:first-child:nth-last-child(2),
  button:last-child:nth-child(2) {
    flex-basis: 7rem;
  }
  [aria-pressed='true'] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
</style>
