/** The two figures of a review, in words. */
import type { ReviewSummary } from '../bindings';
import { decimal, percent, t } from '../i18n/text.svelte';

export function skillText({ skill }: ReviewSummary): string {
  return t('review-skill', { share: percent(skill) });
}

export function luckText({ hits, expectedHitsInTenths }: ReviewSummary): string {
  const luck = (hits * 10 - expectedHitsInTenths) / 10;
  return t('review-luck', { hits: (luck > 0 ? '+' : '') + decimal(luck) });
}
