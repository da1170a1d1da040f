<!-- @component What an export would bring, and who its players are on this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { personBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import { LIMITS, type Fate, type ImportPreview } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { nameText } from '../../words/names';

  const { preview, ondone }: { preview: ImportPreview; ondone: () => void } = $props();
  const { arrivals, room } = $derived(preview);
  /** For each arrival, a place among its choices, or -1 while it is asked. */
  const picked = $state(untrack(() => arrivals.map(({ choices, fate }) => choices.findIndex(isLike(fate)))));
  const fates = $derived(arrivals.flatMap(({ choices }, at) => choices[picked[at] ?? -1] ?? []));
  let isImporting = $state(false);
  const unanswered = $derived(arrivals[picked.indexOf(-1)]);
  const obstacle = $derived.by(() => {
    if (unanswered) return t('transfer-whoIs', { name: nameText(unanswered.profile.name) });
    return fates.filter(({ kind }) => kind === 'new').length > room ? t('transfer-tooMany', LIMITS) : '';
  });

  function isLike(one: Fate | null): (other: Fate) => boolean {
    return (other) => JSON.stringify(one) === JSON.stringify(other);
  }

  function fateText(fate: Fate | undefined): string {
    if (fate?.kind !== 'same') return fate ? t(`transfer-fates-${fate.kind}`) : '';
    const here = session.view.players.find(({ id }) => id === fate.player);
    return t('transfer-fates-same', { name: nameText(here?.name ?? { kind: 'guest' }) });
  }

  async function importFile(): Promise<void> {
    isImporting = true;
    const isDone = await session.change({ kind: 'import', fates });
    isImporting = false;
    if (!isDone) return;
    ondone();
    if (navigation.page?.kind === 'import') navigation.back();
  }
</script>

<Page title={t('transfer-question')} isNarrow>
  <section class="stack">
    <dl class="card">
      {#each ['games', 'newGames', 'unfinished'] as const as figure (figure)}
        <div>
          <dt>{t(`transfer-${figure}`)}</dt>
          <dd>{preview[figure]}</dd>
        </div>
      {/each}
    </dl>
    <p class="aside">{t('transfer-adds')}</p>
  </section>
  {#if arrivals.length}
    <section class="stack">
      <h2 class="caption">{t('transfer-players')}</h2>
      {#each arrivals as { profile, games, choices }, at (profile.id)}
        {const name = $derived(nameText(profile.name))}
        <div class="arrival stack">
          <div class="who">
            <Emblem badge={personBadge(profile.look)} />
            <span class="words">
              <b>{name}</b>
              <span class="aside">
                {t('transfer-gamesOf', { games })}
                {#if choices.length === 1}· {fateText(choices[0])}{/if}
              </span>
            </span>
          </div>
          {#if choices.length > 1}
            <Choice
              label={t('transfer-whoIs', { name })}
              values={[...choices.keys()]}
              nameOf={(choice) => fateText(choices[choice])}
              value={picked[at] ?? -1}
              onchoose={(choice) => (picked[at] = choice)}
            />
          {/if}
        </div>
      {/each}
    </section>
  {/if}
  {#snippet footer()}
    <p class={['obstacle', { unseen: !obstacle }]} role="status">{obstacle}</p>
    <div class="bar">
      <button class="button main" disabled={isImporting || Boolean(obstacle)} onclick={importFile}>
        {t('transfer-import')}
      </button>
    </div>
  {/snippet}
</Page>

<style>
  dl div {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 8px 14px;
  }
  dl div + div {
    border-top: 1px solid var(--line);
  }
  dd {
    font-weight: 700;
  }
  .arrival {
    margin-bottom: 8px;
  }
  .who {
    --emblem: calc(38 * var(--unit));
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .obstacle {
    padding: 6px 12px 0;
    font-size: 0.8125rem;
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
