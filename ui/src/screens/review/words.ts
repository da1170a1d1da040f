import type { ReviewSummary, Step } from '../../bindings';
import { cellName, decimal, percent, t } from '../../i18n/text';

export function shotName(step: Step, at: number): string {
  return t().review.shot(at + 1, cellName(step.cell));
}

export function verdictText({ grade, chance, best, bestChance, isExact }: Step): string {
  const verdict = t().review.verdicts[grade](percent(chance), cellName(best), percent(bestChance));
  return isExact ? verdict : `${t().battle.estimated(verdict.slice(0, -1))}.`;
}

export function skillText({ skill }: ReviewSummary): string {
  return t().review.skill(percent(skill));
}

export function luckText({ hits, expectedHitsInTenths }: ReviewSummary): string {
  const luck = (hits * 10 - expectedHitsInTenths) / 10;
  return t().review.luck((luck > 0 ? '+' : '') + decimal(luck));
}
