<script lang="ts">
  import type { Change } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { nameText } from '../../words/names';
  import type { News, Removal } from './news.svelte';

  const REMOVALS: Removal[] = ['resetScoreboard', 'forgetHabits', 'eraseEverything'];

  const { news }: { news: News } = $props();
  const { first, second } = $derived(session.view.chosen);
  const names = $derived({ name: nameText(first.name), other: nameText(second.name) });

  function remove(kind: Removal): void {
    const change: Change =
      kind === 'resetScoreboard' ? { kind: 'resetScores', player: first.id, rival: null } : { kind };
    const action = async (): Promise<unknown> =>
      news.tell((await session.change(change)) ? { removal: kind } : {});
    const warning = t(`settings-${kind}-warning`, names);
    navigation.confirm(t(`settings-${kind}-question`), warning, t(`settings-${kind}-confirm`), action);
  }
</script>

<section class="stack">
  <h2 class="caption">{t('settings-stored')}</h2>
  {#each REMOVALS as kind (kind)}
    <button class={['button', { grave: kind === 'eraseEverything' }]} onclick={() => remove(kind)}>
      {t(`settings-${kind}`)}
    </button>
  {/each}
  <p class="aside outcome" role="status">{news.removal ? t(`settings-${news.removal}-done`, names) : ''}</p>
</section>
