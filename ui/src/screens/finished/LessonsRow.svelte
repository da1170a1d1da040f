<!-- @component The first thing that Admiral has learned of the player. A tap shows the rest. -->
<script lang="ts">
  import type { Lessons, PlayerId } from '../../bindings';
  import LinkRow from '../../controls/LinkRow.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { habitText } from '../../words/progress';

  const { player }: { player: PlayerId } = $props();
  let lessons = $state.raw<Lessons | null>();
  const text = $derived(lessons?.habits[0] ? habitText(lessons.habits[0]) : '');

  $effect(() => void session.ask('lessons', { player }).then((answer) => (lessons = answer ?? null)));
</script>

<div class="card">
  <LinkRow
    icon="eye"
    name={t('lessons-title')}
    disabled={!lessons}
    onclick={() => lessons && navigation.open({ kind: 'lessons', lessons })}
  >
    {text}
  </LinkRow>
</div>
