/** The words for what a battle of the voyage shows beside its shots. */
import type { Aids, Battle, Reason } from '../../bindings';
import { areaName } from '../../board/clues';
import { cellName } from '../../board/letters.svelte';
import { list, t } from '../../i18n/text.svelte';
import { countText, limitText } from '../../words/voyage';

export type Tool = 'sonar' | 'mark';

/** What a tap on the board does while the tool is in hand. */
export function toolText(tool: Tool): string {
  return t(tool === 'sonar' ? 'sonar-armed' : 'counts-marking');
}

export function reasonText(reason: Reason): string {
  if (reason.kind === 'fullLine')
    return t(reason.line.kind === 'row' ? 'steps-row' : 'steps-column', { line: areaName(reason.line) });
  if (reason.kind === 'goesOn') return t('steps-goesOn', { cell: cellName(reason.cell) });
  return reason.kind === 'onlyPlace' ? t('steps-onlyPlace', reason) : t('steps-noRoom');
}

export function litText({ lit }: Aids): string {
  return lit.length ? t('steps-lit', { cells: list(lit.map(cellName)) }) : '';
}

/** For a screen reader: the hint that stands, with its cells. */
export function stepText(aids: Aids): string {
  return aids.reason ? `${reasonText(aids.reason)} ${litText(aids)}` : '';
}

export function slipText({ aids }: Battle): string[] {
  return aids?.slip ? [`${t('slips-wasted')} ${t(`slips-${aids.slip}`)}`] : [];
}

/** How the try stands against the stars that it can still bring. */
export function standingText({ terms, aids }: Battle): string | undefined {
  const goal = terms.voyage?.goal;
  return goal && aids ? `${countText(goal, aids.count)} ${limitText(goal, aids.stars)}`.trim() : undefined;
}
