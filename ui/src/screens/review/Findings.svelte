<!-- @component What went well, the habit that cost most, and how luck fell. Each leads to its shot. -->
<script lang="ts">
  import type { Step, Story } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { shotName } from './words';

  const { story, steps, onpick }: { story: Story; steps: Step[]; onpick: (step: number) => void } = $props();
  const { praise, habit, luck } = $derived(story);
</script>

{#snippet finding(topic: 'praise' | 'habit' | 'luck', sentence: string, at?: number)}
  {const step = $derived(at === undefined ? undefined : steps[at])}
  {#snippet words()}
    <span class="sign" aria-hidden="true">
      <svg viewBox="0 0 24 24">
        {#if topic === 'praise'}
          <path d="m12 4 2.4 5.2 5.6.6-4.2 3.9 1.2 5.6-5-2.8-5 2.8 1.2-5.6L4 9.8l5.6-.6Z" />
        {:else if topic === 'habit'}
          <path d="M12 3v4m0 10v4m-9-9h4m10 0h4" /><circle cx="12" cy="12" r="6.5" />
        {:else}
          <rect x="4" y="4" width="16" height="16" rx="4" /><path d="M8.5 8.5h0M12 12h0m3.5 3.5h0" />
        {/if}
      </svg>
    </span>
    <span class="words">
      <b>{t(`review-topics-${topic}`)}</b>
      <span>{sentence}</span>
      {#if step && at !== undefined}<span class="aside">{shotName(step, at)}</span>{/if}
    </span>
  {/snippet}
  {#if at === undefined}
    <p class={['row', topic]}>{@render words()}</p>
  {:else}
    <button class={['row', topic]} onclick={() => onpick(at)}>{@render words()}<Icon name="next" /></button>
  {/if}
{/snippet}

<div class="card">
  {#if praise}
    {const counts = $derived({ shots: praise.shots, all: praise.of })}
    {@render finding('praise', t(`review-merits-${praise.kind}`, counts), praise.step)}
  {/if}
  {#if habit}
    {@render finding('habit', t(`review-faults-${habit.kind}`, { shots: habit.shots }), habit.step)}
  {:else}
    {@render finding('habit', t('review-faults-none'))}
  {/if}
  {#if luck}{@render finding('luck', t(`review-fortunes-${luck.kind}`), luck.step)}{/if}
</div>

<style>
  .row {
    gap: 12px;
    padding: 10px 8px 10px 12px;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
    font-size: 0.875rem;
    line-height: 1.3;
  }
  b {
    font: 700 1.05rem/1.2 var(--display);
  }
  .sign {
    flex: none;
    align-self: start;
    padding: 6px;
    border-radius: 50%;
    background: var(--sea);
    color: var(--accent);
  }
  .praise .sign {
    background: var(--gold);
    color: #12283c;
  }
  .sign svg {
    display: block;
    width: 24px;
    height: 24px;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (min-width: 700px) and (min-height: 600px) {
    .row {
      padding: 16px 12px 16px 16px;
    }
    .words {
      font-size: 1rem;
    }
  }
</style>
