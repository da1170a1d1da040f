<!-- @component One choice in a list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    name: string;
    about?: string;
    isPicked: boolean;
    onpick: () => unknown;
    /** A picture before the name. */
    children?: Snippet;
  }

  const { name, about, isPicked, onpick, children }: Props = $props();
</script>

<button class="row" aria-pressed={isPicked} onclick={onpick}>
  {@render children?.()}
  <span class="words has-name"><b>{name}</b> <span class="aside">{about}</span></span>
  <span class="tick">
    {#if isPicked}<Icon name="check" />{/if}
  </span>
</button>

<style>
  .row {
    gap: 10px;
    padding: 6px 12px 6px 14px;
  }
  .tick {
    display: grid;
    flex: none;
    place-content: center;
    width: calc(26 * var(--unit));
    height: calc(26 * var(--unit));
    border: 1.5px solid var(--idle);
    border-radius: 50%;
  }
  [aria-pressed='true'] .tick {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
