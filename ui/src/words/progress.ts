/** Skill, luck, habits and medals, in words. */
import type { Habit, Medal, ReviewSummary } from '../bindings';
import { decimal, percent, t } from '../i18n/text.svelte';

export function skillText({ skill }: ReviewSummary): string {
  return t('review-skill', { share: percent(skill) });
}

export function luckText({ hits, expectedHitsInTenths }: ReviewSummary): string {
  const luck = (hits * 10 - expectedHitsInTenths) / 10;
  return t('review-luck', { hits: (luck > 0 ? '+' : '') + decimal(luck) });
}

export function habitText({ kind, times, of }: Habit): string {
  return t(`lessons-habits-${kind}`, { times, all: of });
}

export function newMedalText(medal: Medal): string {
  return t('medals-new', { medal: t(`medals-${medal}-name`) });
}
