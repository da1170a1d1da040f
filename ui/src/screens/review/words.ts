import type { Grade, Salvo, Step } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { decimal, percent, t } from '../../i18n/text.svelte';

export function shotName(step: Step, at: number): string {
  return t('review-shot', { number: at + 1, cell: cellName(step.cell) });
}

/** The best grade has a margin, and in a salvo it is measured against one cell of several. */
function verdictOf({ grade, chance, bestChance, salvo }: Step): Grade | 'nearBest' | 'inBestSalvo' {
  if (grade !== 'best') return grade;
  if (percent(chance) !== percent(bestChance)) return 'nearBest';
  return salvo ? 'inBestSalvo' : 'best';
}

export function verdictText(step: Step): string {
  const { chance, best, bestChance, isExact, salvo } = step;
  return t(`review-verdicts-${verdictOf(step)}`, {
    shots: salvo?.cells.length ?? 1,
    chance: percent(chance),
    best: cellName(best),
    bestChance: percent(bestChance),
    odds: isExact ? 'exact' : 'estimated',
  });
}

export function salvoText({ hitsInTenths, bestHitsInTenths }: Salvo): string {
  return t('review-salvo', { hits: decimal(hitsInTenths / 10), best: decimal(bestHitsInTenths / 10) });
}
