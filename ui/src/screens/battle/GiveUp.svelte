<script lang="ts">
  import type { Battle, Side } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import { getNavigation, getSession } from '../../frame/context';
  import { t } from '../../i18n/text.svelte';
  import { sideName } from '../../words/names';

  const { battle }: { battle: Battle } = $props();
  const session = getSession();
  const navigation = getNavigation();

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
      ...(controls.asksWhoGivesUp
        ? { choices }
        : { confirm: { label: t('battle-giveUp'), action: givingUp(viewer) } }),
    };
  }
</script>

<button class="button grave" onclick={ask}>{t('battle-giveUp')}</button>
