import type { ReviewSummary, Step } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { decimal, percent, t } from '../../i18n/text.svelte';

export function shotName(step: Step, at: number): string {
  return t('review-shot', { number: at + 1, cell: cellName(step.cell) });
}

export function verdictText({ grade, chance, best, bestChance, isExact }: Step): string {
  return t(`review-verdicts-${grade}`, {
    chance: percent(chance),
    best: cellName(best),
    bestChance: percent(bestChance),
    odds: isExact ? 'exact' : 'estimated',
  });
}

export function skillText({ skill }: ReviewSummary): string {
  return t('review-skill', { share: percent(skill) });
}

export function luckText({ hits, expectedHitsInTenths }: ReviewSummary): string {
  const luck = (hits * 10 - expectedHitsInTenths) / 10;
  return t('review-luck', { hits: (luck > 0 ? '+' : '') + decimal(luck) });
}
