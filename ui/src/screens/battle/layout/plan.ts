/** What a layout is made from, and what it gives. */
import type { Side } from '../../../bindings';
import type { Measures } from '../../../board/layout/measures';
import type { Rect } from '../../../board/layout/rect';

export interface Plan extends Measures {
  /** There is a "Fire" or an "End turn". */
  hasAction: boolean;
  /** The status has a row of buttons with it, in place of those. */
  hasPanel: boolean;
  /** There is a hint, the sonar, or "Undo". */
  hasTool: boolean;
  /** There are counts in the margin, and so marks for water beside the hint. */
  hasCounts: boolean;
  /** The opponent is an animal, or a pirate, whose place then has the lesson. */
  hasRival: boolean;
  hasZoom: boolean;
  isFaceToFace: boolean;
}

/** A side's waters, and the card with its name and ships. */
export interface Place {
  board: Rect;
  card: Rect;
}

export interface BoardsLayout {
  top: Rect;
  status: Rect;
  tools?: Rect;
  /** In a hunt, the voyage's tools stand apart from the zoom. */
  aids?: Rect;
  action?: Rect;
  /** Where both boards are large, this is the one on the right. */
  large: Place;
  /** A hunt has the count of its shots in place of this. */
  small?: Place;
  tally?: Rect;
  /** Where there is room for the animal. */
  rival?: Rect;
  areBothLarge?: boolean;
  /** The side that the small board can grow to, up and to the right, without hiding the status or the other board. */
  forward?: number;
}

/** What a half of the table holds, measured from its own corner as its player sees it. */
export interface HalfParts extends Place {
  banner: Rect;
  action?: Rect;
  zoom?: Rect;
}

export interface TableLayout {
  top: Rect;
  halves: Record<Side, Rect>;
  large: HalfParts;
}

export const boardSide = ({ large }: { large: Place }): number => large.board.width;

/** The first of those with the largest board. */
export function roomiest(...layouts: BoardsLayout[]): BoardsLayout {
  return layouts.reduce((best, one) => (boardSide(one) > boardSide(best) ? one : best));
}
