/** What a battle of the voyage is called, what it teaches, and what its stars take. */
import { VOYAGE, type Goal, type VoyageTerms } from '../bindings';
import { t } from '../i18n/text.svelte';

type Battle = Pick<VoyageTerms, 'id' | 'number'>;

function textOf({ id }: Battle, part: 'name' | 'line'): string | undefined {
  const known = VOYAGE.find((other) => other === id);
  return known && t(`battles-${known}-${part}`);
}

export const battleName = (battle: Battle): string => textOf(battle, 'name') ?? t('voyage');

export const lessonOf = (battle: Battle): string => textOf(battle, 'line') ?? '';

/** "Battle 9". A puzzle goes by its name. */
export function battleTitle(battle: Battle): string {
  return battle.number === null ? battleName(battle) : t('voyage-battle', { number: battle.number });
}

export function countText({ by }: Goal, count: number): string {
  return t(`voyage-count-${by}`, { count });
}

/** The limit for so many `stars`. One star has none. */
export function limitText(goal: Goal, stars: number): string {
  const limit = (['two', 'three'] as const)[stars - 2];
  return limit ? t(`voyage-limit-${limit}`, { most: goal[limit] }) : '';
}
