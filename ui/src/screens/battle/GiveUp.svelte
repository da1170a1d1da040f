<script lang="ts">
  import type { Battle, Side } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { sideName } from '../../words/names';

  const { battle }: { battle: Battle } = $props();

  function ask(): void {
    const { terms, viewer, controls } = battle;
    const givingUp = (side: Side) => (): unknown => session.act({ move: { kind: 'giveUp', side } });
    const choices = SIDES.map((side) => ({
      label: t('battle-givesUp', { name: sideName(terms, side) }),
      action: givingUp(side),
    }));
    navigation.question = {
      title: t(controls.asksWhoGivesUp ? 'battle-whoGivesUp' : 'battle-giveUpQuestion'),
      // It is looked up anew, since a shot of the computer's may be on its way as the question opens.
      get body() {
        const { screen } = session.view;
        return t(`battle-giveUpCost-${screen.kind === 'battle' ? screen.controls.costOfGivingUp : 'loss'}`);
      },
      answers: controls.asksWhoGivesUp ? choices : [{ label: t('battle-giveUp'), action: givingUp(viewer) }],
    };
  }
</script>

<button class="button grave" onclick={ask}>{t('battle-giveUp')}</button>
