<!-- @component The first thing that Admiral has learned of the player. A tap shows the rest. -->
<script lang="ts">
  import type { Lessons, PlayerId } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../../frame/context';
  import { habitText } from '../../words/lessons';

  const { player }: { player: PlayerId } = $props();
  const session = getSession();
  const navigation = getNavigation();
  let lessons = $state.raw<Lessons | null>();
  const text = $derived(lessons?.habits[0] ? habitText(lessons.habits[0]) : t('lessons-nothingYet'));

  $effect(() => void session.lessons(player).then((answer) => (lessons = answer ?? null)));
</script>

<!-- It takes its room before the answer comes, so that nothing moves under a finger. -->
<div class="card">
  <button
    class="row"
    disabled={!lessons}
    onclick={() => lessons && navigation.open({ kind: 'lessons', lessons })}
  >
    <Icon name="eye" />
    <span class="words">
      <b>{t('lessons-title')}</b>
      <span class={['aside', { isWaiting: lessons === undefined }]}>{text}</span>
    </span>
    <Icon name="next" />
  </button>
</div>

<style>
  .row {
    padding: 3px 8px 3px 14px;
    line-height: 1.2;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .isWaiting {
    visibility: hidden;
  }
</style>
