<!-- @component A duel's three letters as a route, with the `current` one lit. -->
<script lang="ts">
  import Fitted from '../controls/Fitted.svelte';
  import Icon from '../controls/Icon.svelte';
  import { t } from '../i18n/text.svelte';

  const STEPS = [
    ['invitation', 'letter'],
    ['answer', 'sight'],
    ['result', 'flag'],
  ] as const;

  /** It counts from 0. */
  const { current = -1 }: { current?: number } = $props();
</script>

<ol>
  {#each STEPS as [step, icon], at (step)}
    <li class={{ isDone: at < current }} aria-current={at === current ? 'step' : undefined}>
      <span class="sign"><Icon name={at < current ? 'check' : icon} /></span>
      <span class="label"><Fitted text={t(`duel-steps-${step}`)} /></span>
    </li>
  {/each}
</ol>

<style>
  ol {
    --sign: calc(40 * var(--unit));
    display: flex;
    padding: 0;
    font-size: 0.8125rem;
    font-weight: 600;
  }
  li {
    position: relative;
    display: grid;
    flex: 1 1 0;
    align-content: start;
    justify-items: center;
    gap: 2px;
    text-align: center;
  }
  li + li::before {
    position: absolute;
    top: calc(var(--sign) / 2 - 1px);
    right: calc(50% + var(--sign) / 2 + 6px);
    width: calc(100% - var(--sign) - 12px);
    border-top: 2px dashed var(--muted);
    content: '';
  }
  .isDone + li::before {
    border-top-style: solid;
  }
  .label {
    width: 100%;
    height: 1.4em;
  }
  .sign {
    display: grid;
    place-content: center;
    width: var(--sign);
    height: var(--sign);
    border: 2px solid var(--muted);
    border-radius: 50%;
  }
  [aria-current] .sign {
    border: 3px solid #fffcf4;
    background: var(--gold);
    color: #12283c;
  }
</style>
