<script lang="ts">
  import type { LeavingCost, Terms } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import type { Question } from '../../controls/Dialog.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../../frame/context';
  import { sideName } from '../../words/names';

  const session = getSession();
  const navigation = getNavigation();

  function cost(): LeavingCost {
    const { screen } = session.view;
    return screen.kind === 'battle' ? screen.controls.costOfGivingUp : 'loss';
  }

  /** The text is looked up anew, since a shot of the computer's may be on its way as the question opens. */
  const askIfSure = (): Question => ({
    title: t('battle-giveUpQuestion'),
    get body() {
      return t(`battle-giveUpCost-${cost()}`);
    },
    confirm: { label: t('battle-giveUp'), action: () => session.act({ kind: 'giveUp' }) },
  });

  const askWho = (terms: Terms): Question => ({
    title: t('battle-whoGivesUp'),
    body: t(`battle-giveUpCost-${cost()}`),
    choices: SIDES.map((side) => ({
      label: t('battle-givesUp', { name: sideName(terms, side) }),
      action: () => session.act({ kind: 'giveUpAs', side }),
    })),
  });

  function ask(): void {
    const { screen } = session.view;
    navigation.question =
      screen.kind === 'battle' && screen.controls.asksWhoGivesUp ? askWho(screen.terms) : askIfSure();
  }
</script>

<button class="button grave" onclick={ask}>{t('battle-giveUp')}</button>
