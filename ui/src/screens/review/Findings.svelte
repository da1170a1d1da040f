<!-- @component What went well, the habit that cost most, and how luck fell. Each leads to its shot. -->
<script lang="ts">
  import type { Finished, Side, Story } from '../../bindings';
  import { cellName } from '../../board/letters.svelte';
  import { other } from '../../board/sides';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';

  const SIGNS = { praise: 'star', habit: 'sight', luck: 'die' } as const;

  interface Props {
    story: Story;
    game: Finished;
    shooter: Side;
    onpick: (shooter: Side, step: number) => void;
  }

  const { story, game, shooter, onpick }: Props = $props();
  const { praise, habit, luck } = $derived(story);
</script>

{#snippet finding(topic: 'praise' | 'habit' | 'luck', sentence: string, at?: number, by: Side = shooter)}
  {const shot = $derived(at === undefined ? undefined : game.waters[other(by)].shots[at])}
  {#snippet words()}
    <span class="sign"><Icon name={SIGNS[topic]} /></span>
    <span class="words">
      <b>{t(`review-topics-${topic}`)}</b>
      <span>{sentence}</span>
      {#if shot && at !== undefined}
        {const named = $derived({ number: at + 1, cell: cellName(shot.cell) })}
        <span class="aside">{t(by === shooter ? 'review-shot' : 'review-opponentsShot', named)}</span>
      {/if}
    </span>
  {/snippet}
  {#if at === undefined}
    <p class={['row', topic]}>{@render words()}</p>
  {:else}
    <button class={['row', topic]} onclick={() => onpick(by, at)}>
      {@render words()}<Icon name="next" />
    </button>
  {/if}
{/snippet}

<div class="card">
  {#if praise}
    {const counts = $derived({ shots: praise.shots, all: praise.of })}
    {@render finding('praise', t(`review-merits-${praise.kind}`, counts), praise.step)}
  {/if}
  {#if habit}
    {const by = $derived(habit.kind === 'samePlaces' ? other(shooter) : shooter)}
    {@render finding('habit', t(`review-faults-${habit.kind}`, { times: habit.times }), habit.step, by)}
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
    gap: 2px;
    font-size: 0.875rem;
    line-height: 1.3;
  }
  b {
    font: 700 1.05rem/1.2 var(--display);
  }
  .sign {
    display: flex;
    flex: none;
    align-self: start;
    padding: 7px;
    border-radius: 50%;
    background: var(--shallows);
    color: var(--accent);
  }
  .praise .sign {
    background: var(--gold);
    color: #12283c;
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
