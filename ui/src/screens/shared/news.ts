/** Puts the shots of a battle into words. */
import type { News, Report, Side, Terms } from '../../bindings';
import { cellsOf } from '../../board/geometry';
import { cellName } from '../../board/letters.svelte';
import { t } from '../../i18n/text.svelte';
import { about } from './names';

export function shotsIn(news: News[], by?: Side): Report[] {
  return news.flatMap((item) => (item.kind === 'fired' && item.by === (by ?? item.by) ? item.shots : []));
}

export function shotText({ cell, mark, wreck }: Report): string {
  const answer = wreck
    ? t('battle-sankShip', { length: cellsOf(wreck).length })
    : t(`battle-answers-${mark}`);
  return t('battle-shot', { cell: cellName(cell), answer });
}

/** One item of news in full, for a screen reader. */
export function spoken(item: News, terms: Terms): string {
  const side = about(terms, item.by);
  return item.kind === 'fired'
    ? t('battle-shotsBy', { ...side, shots: item.shots.map(shotText).join(' ') })
    : t('battle-skips', { ...side, turns: 1 });
}
