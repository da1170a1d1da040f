<!-- @component What a battle does with keys and taps that are on no control: it reads out the boards, or ends a pause. -->
<script lang="ts">
  import type { Battle } from '../../bindings';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { summary } from './words';

  const { battle, onskip }: { battle: Battle; onskip: () => void } = $props();

  const isOnControl = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('button, dialog') !== null;
  const readOut = (): void => announcer.say(summary(battle));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === '?' && !navigation.question) readOut();
    else if (['Enter', ' '].includes(event.key) && !event.repeat && !isOnControl(event)) onskip();
  }
</script>

<svelte:window {onkeydown} onpointerdown={(event) => isOnControl(event) || onskip()} />

<h1 class="unseen">{t('battle-title')}</h1>
<button class="button unseen until-focused" aria-keyshortcuts="?" onclick={readOut}>
  {t('battle-readOut')}
</button>
