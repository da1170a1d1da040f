import type { Habit } from '../bindings';
import { t } from '../i18n/text.svelte';

export function habitText({ kind, times, of }: Habit): string {
  return t(`lessons-habits-${kind}`, { times, all: of });
}
