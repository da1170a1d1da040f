/** Where the parts of a battle stand. The board that is played comes first, and text gives way. */
import { cellWidthOf, measuresOf } from '../../../board/layout/measures';
import { SMALLEST_CELL } from '../../../board/zoom.svelte';
import type { ScreenSize } from '../../../controls/room.svelte';
import { oneBoard } from './oneBoard';
import { boardSide, type BoardsLayout, type Plan, type TableLayout } from './plan';
import { table } from './table';
import { twoBoards } from './twoBoards';

const LAYOUTS = { oneBoard, twoBoards, table };

export interface Needs extends Pick<
  Plan,
  'hasAction' | 'hasPanel' | 'hasTool' | 'hasCounts' | 'hasRival' | 'isFaceToFace'
> {
  kind: keyof typeof LAYOUTS;
  /** How many cells the board has across. */
  size: number;
}

/** Where the cells are too small to be sure of, the board zooms and shots are confirmed. */
export function arrange(room: ScreenSize, needs: Needs): (BoardsLayout | TableLayout) & { hasZoom: boolean } {
  const plan = { ...measuresOf(room), ...needs, hasZoom: false };
  const plain = LAYOUTS[needs.kind](plan);
  const hasZoom = cellWidthOf(boardSide(plain), needs.size, needs.hasCounts) < SMALLEST_CELL;
  return {
    ...(hasZoom ? LAYOUTS[needs.kind]({ ...plan, hasZoom, hasAction: !needs.hasPanel }) : plain),
    hasZoom,
  };
}
