<script lang="ts">
  import type { Cost } from '../../bindings';
  import type { Question } from '../../controls/Dialog.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';

  const session = getSession();
  const navigation = getNavigation();

  function cost(): Cost {
    const { screen } = session.view;
    return screen.kind === 'battle' ? screen.controls.costOfGivingUp : 'loss';
  }

  /** The text is looked up anew, since a shot of the computer's may be on its way as the question opens. */
  const question = (): Question => ({
    title: t('battle-giveUpQuestion'),
    get body() {
      return t(`battle-giveUpCost-${cost()}`);
    },
    confirm: { label: t('battle-giveUp'), action: () => session.act({ kind: 'giveUp' }) },
  });
</script>

<button class="button grave" onclick={() => (navigation.question = question())}>{t('battle-giveUp')}</button>
