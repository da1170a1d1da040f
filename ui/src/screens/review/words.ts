import type { Grade, Step } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { percent, t } from '../../i18n/text.svelte';

export function shotName(step: Step, at: number): string {
  return t('review-shot', { number: at + 1, cell: cellName(step.cell) });
}

/** The best grade has a margin, and in a salvo it is measured against one cell of several. */
function verdictOf({ grade, chance, bestChance, volleySize }: Step): Grade | 'nearBest' | 'inBestSalvo' {
  if (grade !== 'best') return grade;
  if (percent(chance) !== percent(bestChance)) return 'nearBest';
  return volleySize > 1 ? 'inBestSalvo' : 'best';
}

export function verdictText(step: Step): string {
  const { chance, best, bestChance, isExact, volleySize } = step;
  return t(`review-verdicts-${verdictOf(step)}`, {
    shots: volleySize,
    chance: percent(chance),
    best: cellName(best),
    bestChance: percent(bestChance),
    odds: isExact ? 'exact' : 'estimated',
  });
}
