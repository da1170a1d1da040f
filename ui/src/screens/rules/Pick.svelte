<!-- @component One set of rules in a list. -->
<script lang="ts">
  import Icon from '../../controls/Icon.svelte';

  const {
    name,
    about,
    isPicked,
    onpick,
  }: { name: string; about: string; isPicked: boolean; onpick: () => void } = $props();
</script>

<button class="row" aria-pressed={isPicked} onclick={onpick}>
  <span class="words"><b>{name}</b> <span class="aside">{about}</span></span>
  <span class="tick">
    {#if isPicked}<Icon name="check" />{/if}
  </span>
</button>

<style>
  .row {
    gap: 6px;
    padding: 6px 12px 6px 14px;
  }
  .words {
    min-width: 0;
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
