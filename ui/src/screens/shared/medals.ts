import type { Finished, Medal } from '../../bindings';
import { t } from '../../i18n/text.svelte';

export function newMedalText(medal: Medal): string {
  return t('medals-new', { medal: t(`medals-${medal}-name`) });
}

/** A sentence for each medal that a game has earned. */
export function medalNews({ medals }: Finished): string[] {
  return medals.map((medal) => `${newMedalText(medal)}.`);
}
