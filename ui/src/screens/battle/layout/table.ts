/** Each player has a half of the table. Nothing here depends on whose turn it is, so no board ever moves. */
import { cellWidthOf } from '../../../board/layout/measures';
import { Rect } from '../../../board/layout/rect';
import { SMALLEST_CELL } from '../../../board/zoom.svelte';
import { boardSide, type HalfParts, type Plan, type TableLayout } from './plan';

/** The halves lie as the players sit, unless the other way would spare them small cells. */
export function table(plan: Plan): TableLayout {
  const wanted = plan.isFaceToFace ? oneAboveTheOther(plan) : sideBySide(plan);
  const otherwise = plan.isFaceToFace ? sideBySide(plan) : oneAboveTheOther(plan);
  const side = boardSide(wanted);
  return cellWidthOf(side, 10) >= SMALLEST_CELL || side >= boardSide(otherwise) ? wanted : otherwise;
}

function oneAboveTheOther(plan: Plan): TableLayout {
  const top = new Rect(0, 0, plan.width, plan.height);
  const half = (plan.height - plan.tap) / 2;
  const halves = { second: top.cutTop(half), first: top.cutBottom(half) };
  return { top, halves, large: partsOf(halves.first, plan) };
}

function sideBySide(plan: Plan): TableLayout {
  const area = new Rect(0, 0, plan.width, plan.height);
  const top = area.cutTop(plan.tap);
  const halves = { first: area.cutLeft(plan.width / 2), second: area.cutRight(plan.width / 2) };
  return { top, halves, large: partsOf(halves.first, plan) };
}

/** The largest board wins, but a line of text is worth a little of it. */
function partsOf({ width, height }: Rect, plan: Plan): HalfParts {
  const { gap } = plan;
  return [inRows, inCorner, inColumn]
    .map((lay) => lay(new Rect(gap, gap, width - 2 * gap, height - 2 * gap, gap), plan))
    .reduce((best, parts) => (parts.board.width > 1.04 * best.board.width ? parts : best));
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
  const card = area.cutTop(strip + Math.min(spare / 3, strip));
  const row = buttons ? area.cutBottom(tap) : area;
  const zoom = hasZoom ? row.cutRight(tap).middle(tap, tap) : undefined;
  const action = !hasAction ? undefined : buttons ? row : row.cutRight(92 * unit).middle(Infinity, 1.5 * tap);
  return { board, card, banner: area, action, zoom };
}

/** The banner under the board, and the rest beside it. */
function inCorner(whole: Rect, plan: Plan): HalfParts {
  const { unit, gap, tap } = plan;
  const line = 44 * unit;
  const side = Math.floor(Math.min(whole.width - tap - 4 * unit - gap, whole.height - line - gap));
  const area = whole.middle(side + gap + 150 * unit, side + gap + 1.6 * line);
  const column = area.cutTop(side);
  const board = column.cutLeft(side);
  return { board, banner: area, ...cutButtons(column, plan), card: column };
}

/** Everything beside the board. */
function inColumn(whole: Rect, plan: Plan): HalfParts {
  const { unit, gap, text } = plan;
  const side = Math.floor(Math.min(whole.width - 78 * unit - gap, whole.height));
  const area = whole.middle(side + gap + 240 * unit, Math.max(side, 290 * unit));
  const board = area.cutLeft(side).square();
  const buttons = cutButtons(area, plan);
  return {
    board,
    ...buttons,
    card: area.cutTop(Math.max(20 * unit, (area.height * 0.3) / text)),
    banner: area,
  };
}

function cutButtons(column: Rect, plan: Plan): Pick<HalfParts, 'action' | 'zoom'> {
  const { tap, hasAction, hasZoom } = plan;
  const action = hasAction ? column.cutBottom(tap) : undefined;
  if (!hasZoom) return { action };
  const isWide = action && action.width >= 2.8 * tap;
  return { action, zoom: isWide ? action.cutRight(tap) : column.cutBottom(tap).middle(tap) };
}
