<!-- @component How many shots each level takes to sink the fleet of a code, beside a hunter's `own`. -->
<script lang="ts">
  import { levelBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import { LEVEL_MEANS, type Level } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';

  const { code, own }: { code: string; own?: number } = $props();
  const LEVELS = LEVEL_MEANS.map(([level]) => level);
  let found = $state.raw<Partial<Record<Level, number>>>({});

  // One at a time, so that the quick levels need not wait for Admiral.
  $effect(() => {
    let isLeft = false;
    const ask = async (asked: string): Promise<void> => {
      for (const level of LEVELS) {
        const shots = await session.ask('level_shots', { code: asked, level });
        if (isLeft) return;
        found = { ...found, [level]: shots };
      }
    };
    found = {};
    void ask(code);
    return () => (isLeft = true);
  });
</script>

<section class="stack">
  <h2 class="caption">{t('challenge-levels')}</h2>
  <ul class="card">
    {#each LEVELS as level (level)}
      {const shots = $derived(found[level])}
      <li>
        <Emblem badge={levelBadge(level)} mood={!shots ? 'aiming' : own && own < shots ? 'hurt' : 'glad'} />
        <span>{t(`levels-${level}`)}</span>
        <b>{shots ?? '…'}</b>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    --emblem: calc(36 * var(--unit));
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 8px 4px;
  }
  li {
    display: grid;
    flex: 1 1 0;
    justify-items: center;
    min-width: max-content;
    font-size: 0.75rem;
  }
  b {
    font: 700 1.5rem/1.1 var(--display);
  }
</style>
