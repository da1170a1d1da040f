import type { Medal } from '../bindings';
import { t } from '../i18n/text.svelte';

export function newMedalText(medal: Medal): string {
  return t('medals-new', { medal: t(`medals-${medal}-name`) });
}
