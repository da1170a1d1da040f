/** A hunt has one board, and the tally gets what room is left. */
import { clamp } from '../../../board/layout/measures';
import type { Rect } from '../../../board/layout/rect';
import { roomiest, type BoardsLayout, type Plan } from './plan';

const statusHeight = ({ unit, text }: Plan): number => 48 * unit * Math.min(text, 1.4);

export function oneBoard(plan: Plan): BoardsLayout {
  return roomiest(upright(plan), sideways(plan), cramped(plan));
}

/** The board lies under the thumb. */
function upright(plan: Plan): BoardsLayout {
  const { unit, gap, tap, button, hasAction, hasTool } = plan;
  const line = statusHeight(plan);
  const whole = plan.whole();
  const strip = 32 * unit;
  const side = Math.min(
    whole.width,
    whole.height - tap - line - strip - 3 * gap - (hasTool ? button + gap : 0),
  );
  const area = whole.middle(Math.max(side, 340 * unit));
  const top = area.cutTop(tap);
  const hasActionRow = hasTool || (hasAction && area.height - side - line - strip - 3 * gap >= button);
  const actionRow = hasActionRow ? buttons(area.cutBottom(button), plan, true) : undefined;
  const spare = area.height - side - line - strip - 2 * gap;
  area.cutBottom(Math.max(0, spare - 250 * unit) / 2 - gap);
  const board = area.cutBottom(side).square();
  const card = area.cutBottom(strip + clamp(0, spare - 90 * unit, 12 * unit));
  const status = area.cutBottom(line);
  return {
    top,
    tally: tallyIn(area, plan),
    large: { card, board },
    ...(actionRow ?? buttons(status, plan)),
    status,
  };
}

/** The rest stands in a column beside the board. */
function sideways(plan: Plan): BoardsLayout {
  const { unit, gap, tap, button, hasAction, hasTool } = plan;
  const line = statusHeight(plan);
  const whole = plan.whole();
  const side = Math.min(whole.height - gap, whole.width - 236 * unit - gap);
  const column = whole.middle(side + gap + 380 * unit);
  column.cutTop(0);
  const board = column.cutRight(side).square();
  const top = column.cutTop(tap);
  const area = column.middle(Infinity, 420 * unit);
  const actions = hasAction || hasTool ? buttons(area.cutBottom(button), plan, true) : undefined;
  const status = area.cutBottom(line);
  const card = area.cutBottom(clamp(32 * unit, area.height - 160 * unit, 120 * unit));
  return { top, tally: tallyIn(area, plan), large: { card, board }, status, ...actions };
}

/** A split screen: the fleet stands in a narrow column beside the board. */
function cramped(plan: Plan): BoardsLayout {
  const { unit, gap, tap } = plan;
  const area = plan.whole();
  const [top, status] = [area.cutTop(tap), area.cutBottom(48 * unit)];
  const side = Math.min(area.height, area.width - 2 * (tap + gap));
  const card = area.middle(1.6 * side, side);
  const board = card.cutRight(side);
  const aids = plan.hasTool ? card.cutBottom(tap) : undefined;
  return { top, large: { board, card }, ...buttons(status, { ...plan, hasTool: false }), aids, status };
}

/** Cuts the buttons off the right of `row`. With `fill`, "Fire" or else the tools take all that the zoom leaves. */
function buttons(row: Rect, plan: Plan, fill = false): Pick<BoardsLayout, 'tools' | 'aids' | 'action'> {
  const { unit, tap, hasAction, hasZoom, hasTool, hasCounts } = plan;
  const tools = hasZoom ? row.cutRight(fill && !hasTool ? 72 * unit : tap).cutLeft(tap) : undefined;
  const aidsWidth = hasAction ? Math.max(0.25 * row.width, tap + 3 * unit) * (hasCounts ? 2 : 1) : row.width;
  const aids = hasTool ? row.cutRight(aidsWidth) : undefined;
  return { tools, aids, action: hasAction ? row.cutRight(fill ? row.width : 88 * unit) : undefined };
}

function tallyIn(area: Rect, { unit }: Plan): Rect | undefined {
  return area.height >= 44 * unit ? area.middle(Infinity, 240 * unit) : undefined;
}
