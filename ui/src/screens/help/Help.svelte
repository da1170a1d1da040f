<script lang="ts">
  import { session } from '../../app/session.svelte';
  import { LEVEL_MEANS, PRESETS } from '../../bindings';
  import CellMark from '../../board/CellMark.svelte';
  import type { Topic } from '../../i18n/help';
  import { helpEn } from '../../i18n/help.en';
  import { helpNb } from '../../i18n/help.nb';
  import { decimal, t } from '../../i18n/text';
  import Page from '../shared/Page.svelte';

  const MARKS = ['miss', 'hit', 'sunk', 'mine', 'sureWater', 'aimed'] as const;
  const help = $derived({ en: helpEn, nb: helpNb }[session.language]);
</script>

{#snippet topic({ title, lines }: Topic)}
  <section class="stack">
    <h2>{title}</h2>
    {#each lines as line (line)}<p>{line}</p>{/each}
  </section>
{/snippet}

<Page title={t().help}>
  {@render topic(help.play)}
  <section class="stack">
    <h2>{help.marks}</h2>
    <ul>
      {#each MARKS as state (state)}
        <li>
          <svg viewBox="-50 -50 100 100" class={state} aria-hidden="true"><CellMark {state} /></svg>
          {t().cellStates[state]}
        </li>
      {/each}
    </ul>
  </section>
  {@render topic(help.switches)}
  {@render topic(help.tips)}
  <section class="stack">
    <h2>{help.levels.title}</h2>
    <div class="card">
      {#each LEVEL_MEANS as [level, mean] (level)}
        <p class="row">
          <span><b>{t().levels[level]}</b> <span class="aside">{help.levels.about[level]}</span></span>
          <b class="mean">{decimal(mean)}</b>
        </p>
      {/each}
    </div>
    <p class="aside">{help.levels.note}</p>
  </section>
  {@render topic(help.cheating)}
  {@render topic(help.twoPlayers)}
  <section class="stack">
    <h2>{help.variants.title}</h2>
    {#each PRESETS as [preset] (preset)}
      <p><b>{t().presets[preset].name}.</b> {help.variants.presets[preset]}</p>
    {/each}
    <p>{help.variants.own}</p>
  </section>
  {#each [help.coach, help.controls, help.stored, help.credits] as rest (rest.title)}
    {@render topic(rest)}
  {/each}
</Page>

<style>
  h2 {
    font: 700 1.125rem/1.2 var(--display);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 6px;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  svg {
    flex: none;
    width: 34px;
    border-radius: 8px;
    background: var(--sea);
  }
  .sunk {
    background: var(--wreck);
  }
  .row {
    padding-block: 6px;
  }
  .row > span {
    min-width: 0;
  }
  .mean {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
