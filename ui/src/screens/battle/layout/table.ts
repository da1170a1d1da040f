/** Where the parts of a table stand. Nothing here depends on whose turn it is, so no board ever moves. */
import type { Side } from '../../../bindings';
import { cellWidthOf, clamp, measuresOf, type Measures } from '../../../board/layout/measures';
import { Rect } from '../../../board/layout/rect';
import { SMALLEST_CELL } from '../../../board/zoom.svelte';
import type { ScreenSize } from '../../../controls/room.svelte';

/** What a half holds, measured from its own corner as its player sees it. */
export interface HalfParts {
  board: Rect;
  banner: Rect;
  fleet: Rect;
  action?: Rect;
  zoom?: Rect;
}

export interface TableArrangement {
  bar: Rect;
  halves: Record<Side, Rect>;
  parts: HalfParts;
}

export interface TableNeeds {
  isFaceToFace: boolean;
  hasAction: boolean;
  hasZoom: boolean;
}

type Plan = Measures & TableNeeds & { text: number };

/** The halves lie as the players sit, unless the other way would spare them small cells. */
export function arrangeTable(room: ScreenSize, needs: TableNeeds): TableArrangement {
  const plan = { ...measuresOf(room), ...needs, text: clamp(1, room.text, 2) };
  const [stacked, abreast] = [oneAboveTheOther(room, plan), sideBySide(room, plan)];
  const [wanted, otherwise] = needs.isFaceToFace ? [stacked, abreast] : [abreast, stacked];
  const side = wanted.parts.board.width;
  return cellWidthOf(side, 10) >= SMALLEST_CELL || side >= otherwise.parts.board.width ? wanted : otherwise;
}

function oneAboveTheOther({ width, height }: ScreenSize, plan: Plan): TableArrangement {
  const bar = new Rect(0, 0, width, height);
  const half = (height - plan.tap) / 2;
  const halves = { second: bar.cutTop(half), first: bar.cutBottom(half) };
  return { bar, halves, parts: partsOf(halves.first, plan) };
}

function sideBySide({ width, height }: ScreenSize, plan: Plan): TableArrangement {
  const area = new Rect(0, 0, width, height);
  const bar = area.cutTop(plan.tap);
  const halves = { first: area.cutLeft(width / 2), second: area.cutRight(width / 2) };
  return { bar, halves, parts: partsOf(halves.first, plan) };
}

/** The largest board wins, but a line of text is worth a little of it. */
function partsOf({ width, height }: Rect, plan: Plan): HalfParts {
  const { gap } = plan;
  const [first, ...others] = [inRows, inCorner, inColumn].map((lay) =>
    lay(new Rect(gap, gap, width - 2 * gap, height - 2 * gap, gap), plan),
  ) as [HalfParts, ...HalfParts[]];
  return others.reduce((best, parts) => (parts.board.width > 1.04 * best.board.width ? parts : best), first);
}

/** The board, and under it the ships, the banner and the buttons. */
function inRows(whole: Rect, { unit, gap, tap, text, hasAction, hasZoom }: Plan): HalfParts {
  const isNarrow = whole.width < 290 * unit;
  const buttons = hasAction && isNarrow ? tap + gap : 0;
  const [line, strip] = [(isNarrow ? 60 : 44) * unit, 20 * unit];
  const rest = line + strip + buttons + 2 * gap;
  const side = Math.floor(Math.min(whole.width, whole.height - rest));
  const spare = Math.min(whole.height - rest - side, 80 * unit * text);
  const area = whole.middle(Math.max(side, 340 * unit), side + rest + spare);
  const board = area.cutTop(side).square();
  const fleet = area.cutTop(strip + Math.min(spare / 3, strip));
  const row = buttons ? area.cutBottom(tap) : area;
  const zoom = hasZoom ? row.cutRight(tap).middle(tap, tap) : undefined;
  const action = !hasAction ? undefined : buttons ? row : row.cutRight(92 * unit).middle(Infinity, 1.5 * tap);
  return { board, fleet, banner: area, action, zoom };
}

/** The banner under the board, and the rest beside it. */
function inCorner(whole: Rect, plan: Plan): HalfParts {
  const { unit, gap, tap } = plan;
  const line = 44 * unit;
  const side = Math.floor(Math.min(whole.width - tap - 4 * unit - gap, whole.height - line - gap));
  const area = whole.middle(side + gap + 150 * unit, side + gap + 1.6 * line);
  const column = area.cutTop(side);
  const board = column.cutLeft(side);
  return { board, banner: area, ...cutButtons(column, plan), fleet: column };
}

/** Everything beside the board. */
function inColumn(whole: Rect, plan: Plan): HalfParts {
  const { unit, gap } = plan;
  const side = Math.floor(Math.min(whole.width - 78 * unit - gap, whole.height));
  const area = whole.middle(side + gap + 240 * unit, Math.max(side, 290 * unit));
  const board = area.cutLeft(side).square();
  const buttons = cutButtons(area, plan);
  return { board, ...buttons, fleet: area.cutTop(Math.max(20 * unit, area.height * 0.3)), banner: area };
}

function cutButtons(column: Rect, plan: Plan): Pick<HalfParts, 'action' | 'zoom'> {
  const { tap, hasAction, hasZoom } = plan;
  const action = hasAction ? column.cutBottom(tap) : undefined;
  if (!hasZoom) return { action };
  const isWide = action && action.width >= 2.8 * tap;
  return { action, zoom: isWide ? action.cutRight(tap) : column.cutBottom(tap).middle(tap) };
}
