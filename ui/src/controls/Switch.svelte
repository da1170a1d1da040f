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
    padding: 4px 0;
  }
  .track {
    flex: none;
    box-sizing: content-box;
    width: calc(40 * var(--unit));
    padding: 2px;
    border: 1px solid transparent;
    border-radius: 2rem;
    background: var(--idle);
    transition: background 150ms;
  }
  .track::after {
    display: block;
    width: calc(22 * var(--unit));
    height: calc(22 * var(--unit));
    border-radius: 50%;
    background: var(--card);
    content: '';
    transition: transform 150ms;
  }
  [aria-checked='true'] .track {
    background: var(--accent);
  }
  [aria-checked='true'] .track::after {
    transform: translateX(calc(18 * var(--unit)));
  }
  @media (forced-colors: active) {
    .track {
      --idle: ButtonFace;
      --card: ButtonText;
      border-color: ButtonText;
      forced-color-adjust: none;
    }
    [aria-checked='true'] .track {
      --accent: Highlight;
      --card: HighlightText;
    }
  }
</style>
