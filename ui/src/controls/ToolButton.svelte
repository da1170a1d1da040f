<!-- @component A small button that fills its place. Its label stands beside the icon, or under it, or gives way. -->
<script lang="ts" module>
  /** How much of a row a button takes. All take the same, but for those with a label of over 11 letters. */
  export const shareOf = (label: string): number => Math.max(1, (label.length - 2) / 9);
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Fitted from './Fitted.svelte';
  import Icon, { type IconName } from './Icon.svelte';

  const { icon, label, ...button }: { icon: IconName; label: string } & HTMLButtonAttributes = $props();
</script>

<button class="button tool" aria-label={label} title={label} style:flex-grow={shareOf(label)} {...button}>
  <span class="face"><Icon name={icon} /><span class="label"><Fitted text={label} /></span></span>
</button>

<style>
  button {
    flex: 1 1 0;
    height: 100%;
    min-height: 0;
    padding: 0;
    container-type: size;
  }
  .face {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: 100%;
    height: 100cqh;
    padding: calc(50cqh - 19 * var(--unit)) 2px 1px;
    font-size: 0.72rem;
  }
  .label {
    width: 100%;
    height: 100%;
  }
  @container (max-width: 46px) {
    .face {
      grid-template: none / none;
      padding: 0;
    }
    .label {
      display: none;
    }
  }
</style>
