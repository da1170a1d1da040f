import { isolated, t } from '../i18n/text.svelte';
import { navigation, type Question } from '../session/navigation.svelte';

/** Going back asks first while there is an `unsavedName`. Must be called while a component starts. */
export function askBeforeLosing(unsavedName: () => string, saveAndLeave: () => unknown): void {
  const ask = (): Question | undefined => {
    const name = isolated(unsavedName().trim());
    const answers = [
      { label: t('save'), action: saveAndLeave },
      { label: t('unsaved-discard'), action: () => navigation.leave() },
    ];
    return name ? { title: t('unsaved-question'), body: t('unsaved-about', { name }), answers } : undefined;
  };
  $effect(() => {
    navigation.askBeforeLeaving = ask;
    return () => (navigation.askBeforeLeaving = undefined);
  });
}
