/** The words that are said aloud on own boards. */
import type { Battle, Mark } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { list, t } from '../../i18n/text.svelte';
import { volleysIn } from '../../words/news';

export interface Call {
  parts: string[];
  /** The gravest of the answers, if it is one. */
  mark?: Mark;
}

/** The question who starts, the cell that the player is to call, or the answers to the rival's last shots. */
export function callOf({ status: { next }, news, viewer, aimed }: Battle): Call | undefined {
  if (next.kind === 'whoStarts') return { parts: [t('calls-whoStarts')] };
  if (next.kind === 'answer') return { parts: [cellName(next.cell)] };
  const last = volleysIn(news).pop();
  if (!last || last.by === viewer || (next.kind === 'listen' && aimed.length)) return undefined;
  const told = (mark: Mark, cells: string[]): string =>
    `${list(cells.map(cellName))} – ${t(`calls-marks-${mark}`)}`;
  const parts = [...last.tally].reverse().flatMap(([mark]) => {
    const reports = last.reports.filter((it) => it.mark === mark);
    if (mark !== 'sunk')
      return told(
        mark,
        reports.map(({ cell }) => cell),
      );
    return reports.map(
      ({ cell, wreck }) => told(mark, [cell]) + (wreck && wreck !== cell ? ` (${cellName(wreck)})` : ''),
    );
  });
  return { parts, mark: last.gravest };
}
