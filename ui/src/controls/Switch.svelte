<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    isOn: boolean;
    onswitch: (isOn: boolean) => unknown;
  }

  const { label, note, isOn, onswitch }: Props = $props();
</script>

<button class="row" role="switch" aria-checked={isOn} onclick={() => onswitch(!isOn)}>
  <span class="label">
    {label}
    {#if note}<span class="aside">{note}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  .label {
    min-width: 0;
    padding: 4px 0;
  }
  .track {
    flex: none;
    width: 46px;
    padding: 3px;
    border-radius: 14px;
    background: var(--idle);
    transition: background 150ms;
  }
  .track::after {
    display: block;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--card);
    content: '';
    transition: transform 150ms;
  }
  [aria-checked='true'] .track {
    background: var(--accent);
  }
  [aria-checked='true'] .track::after {
    transform: translateX(18px);
  }
</style>
