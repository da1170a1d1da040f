<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/text.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    shown?: string;
    min?: number;
    max: number;
    onstep: (step: -1 | 1) => unknown;
    /** A picture under the label. */
    children?: Snippet;
  }

  const { label, value, shown, min = 0, max, onstep, children }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  <span>{label}{@render children?.()}</span>
  <span class="steps">
    <IconButton
      icon="minus"
      label={t('decrease', { what: label })}
      disabled={value <= min}
      onclick={() => onstep(-1)}
    />
    <output>{shown ?? value}</output>
    <IconButton
      icon="plus"
      label={t('increase', { what: label })}
      disabled={value >= max}
      onclick={() => onstep(1)}
    />
  </span>
</div>

<style>
  .row {
    flex-wrap: wrap;
    padding-right: 2px;
  }
  .steps {
    display: flex;
    align-items: center;
    margin-left: auto;
  }
  output {
    min-width: 3.6em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
