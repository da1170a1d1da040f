<!-- @component A small button that fills its place. Where its icon and its label do not both fit, one gives way. -->
<script lang="ts" module>
  /** How much of a row a button takes. All take the same, but for those with a label of over 11 letters. */
  export const shareOf = (label: string): number => Math.max(1, (label.length - 2) / 9);
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { fitText } from './fit';
  import Icon, { type IconName } from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    /** How many uses it has left. */
    count?: number;
  }

  const { icon, label, count, ...button }: Props = $props();
</script>

<button
  class="button tool"
  aria-label={count === undefined ? label : `${label} ×${count}`}
  data-count={count}
  title={label}
  style:flex-grow={shareOf(label)}
  {...button}
>
  <span class="fitted" {@attach fitText(label)}>
    <span class="face"><span data-spare><Icon name={icon} /></span><span class="label">{label}</span></span>
  </span>
</button>

<style>
  button {
    position: relative;
    flex: 1 1 0;
    height: 100%;
    min-height: 0;
    padding: 0 1px;
    font-size: 0.75rem;
  }
  [data-count]::after {
    position: absolute;
    top: 1px;
    left: min(50% + 6 * var(--unit), 100% - 21 * var(--unit));
    min-width: calc(20 * var(--unit));
    border-radius: 1em;
    background: var(--sonar);
    color: var(--outline);
    font: 750 calc(13 * var(--unit)) / 1.4 Inter;
    content: attr(data-count);
    text-size-adjust: 100%;
  }
  .face,
  [data-spare] {
    display: grid;
    justify-items: center;
  }
  :global([data-cramped]) .label {
    display: none;
  }
</style>
