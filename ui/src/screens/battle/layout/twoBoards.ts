/** The player's own fleet, and the waters that they fire at. */
import { clamp, ROOMY_BOARD } from '../../../board/layout/measures';
import type { Rect } from '../../../board/layout/rect';
import { boardSide, roomiest, type BoardsLayout, type Place, type Plan } from './plan';

/** A 10 × 10 board of this side, with no letters, has cells of 20 pixels. */
export const READABLE_BOARD = 206;
const SMALLEST_BOARD = 84;
const SMALLEST_RIVAL = 76;

const toolCount = ({ hasTool, hasZoom }: Plan): number => Number(hasTool) + Number(hasZoom);
/** What a panel's buttons add to the status, where they stand under it. */
const panelRow = ({ hasPanel, button, gap }: Plan): number => (hasPanel ? button + gap : 0);

export function twoBoards(plan: Plan): BoardsLayout {
  const tall = tablet(plan) ?? upright(plan);
  const wide = sideBySide(plan);
  if (boardSide(wide) >= Math.max(ROOMY_BOARD, 0.85 * boardSide(tall))) return wide;
  if (boardSide(tall) >= Math.min(ROOMY_BOARD, plan.width - 40)) return tall;
  return roomiest(tall, sideways(plan), cramped(plan));
}

/** A phone held upright: the player's fleet above, and the waters to fire at under the thumb. */
function upright(plan: Plan): BoardsLayout {
  const { unit, gap, tap, button, hasAction, text } = plan;
  const whole = plan.whole();
  const [line, strip] = [48 * unit, (whole.height < 700 ? 28 : 36) * unit];
  const free = whole.height - tap - line - panelRow(plan) - strip - 4 * gap;
  const hasActionRow = hasAction && free - button - gap >= ROOMY_BOARD + READABLE_BOARD;
  const boards = free - (hasActionRow ? button + gap : 0);
  const large = Math.floor(
    Math.min(
      whole.width,
      boards - SMALLEST_BOARD,
      Math.max(ROOMY_BOARD, Math.min(0.63 * boards, boards - READABLE_BOARD)),
    ),
  );

  const area = whole.middle(Math.max(large, 380 * unit));
  const spare = boards - large - (boards - large >= READABLE_BOARD ? READABLE_BOARD : 1.3 * SMALLEST_BOARD);
  const statusHeight = line + clamp(0, spare, line * (text - 1));
  const small = Math.min(boards - large - (statusHeight - line), widestSmall(area, plan));
  const unused = boards - large - small - (statusHeight - line);

  const bottom =
    hasAction || plan.hasPanel
      ? area.cutBottom(hasActionRow ? button : statusHeight + panelRow(plan))
      : undefined;
  const action = !hasAction ? undefined : hasActionRow ? bottom : bottom?.cutRight(104 * unit);
  const board = area.cutBottom(large + unused / 2).square();
  const card = area.cutBottom(strip + Math.min(unused / 4, strip / 2));
  const status =
    bottom && !hasActionRow ? bottom : area.cutBottom(statusHeight + Math.min(unused / 4, line / 2));
  return { ...homeCorner(area, plan), status, action, large: { board, card } };
}

/** Upright with width to spare: each card stands beside its board, the player's to the right and the other to the left. */
function tablet(plan: Plan): BoardsLayout | undefined {
  const { unit, gap, tap, button, hasAction, text } = plan;
  const whole = plan.whole();
  const line = 52 * unit * Math.min(text, 1.6) + panelRow(plan) / 2;
  const large = Math.floor(0.62 * (whole.height - tap - line - 3 * gap));
  if (large < 1.3 * ROOMY_BOARD || whole.width < large + 130 * unit) return undefined;
  const area = whole.middle(large + 220 * unit);
  const card = area.cutBottom(large);
  const board = card.cutRight(large);
  const action = hasAction ? card.cutBottom(button + gap) : undefined;
  const status = area.cutBottom(line);
  return {
    ...homeCorner(area, plan),
    status,
    action,
    large: { board, card: card.middle(Infinity, 240 * unit) },
  };
}

/** A phone on its side: the same parts, in a column beside the large board. */
function sideways(plan: Plan): BoardsLayout {
  const { unit, gap, tap, hasAction, text } = plan;
  const whole = plan.whole();
  const large = Math.min(whole.height - gap, whole.width - 236 * unit - gap);
  const area = whole.middle(large + gap + Math.max(large, 340 * unit));
  const column = area.cutRight(large);
  column.cutTop(0);
  const action = hasAction ? area.cutBottom(tap) : undefined;
  const status = area.cutBottom(48 * unit * Math.min(text, 1.4) + panelRow(plan));
  const card = area.cutBottom(28 * unit);
  return { ...homeCorner(area, plan), status, action, large: { board: column.square(), card } };
}

/** The top bar, and under it the small board with its card, the tools and the animal to its right. */
function homeCorner(area: Rect, plan: Plan): Omit<BoardsLayout, 'status' | 'large'> {
  const room = { width: area.width, top: area.y };
  const top = area.cutTop(plan.tap);
  const row = area.middle(Infinity, widestSmall(area, plan));
  const board = row.cutLeft(row.height);
  const { unit, gap, tap } = plan;
  const toolsWidth = toolCount(plan) > 1 ? 2 * (tap + 3 * unit) : tap + 12 * unit;
  const spare = row.height - tap - gap;
  const hasRival = plan.hasRival && spare >= SMALLEST_RIVAL * unit && row.width >= toolsWidth + 48 * unit;
  const rival = hasRival
    ? row.cutBottom(Math.min(spare, Math.max(150 * unit, 0.58 * row.height)))
    : undefined;
  const cutTools = (): Rect => (rival ? row.cutRight(toolsWidth).cutTop(tap) : row.cutBottom(tap));
  const tools = toolCount(plan) ? cutTools() : undefined;
  const forward = Math.min(
    board.y + board.height - room.top - 2,
    room.width - Math.max(1, toolCount(plan)) * (72 * unit + gap),
  );
  return { top, tools, rival, small: { board, card: row }, forward };
}

function widestSmall({ width }: Rect, { unit, hasRival }: Plan): number {
  const besideRival = hasRival ? Math.max(READABLE_BOARD, width - 168 * unit) : Infinity;
  return Math.min(0.66 * width, width - 112 * unit, besideRival);
}

/** A split screen: a narrow column beside the large board. */
function cramped(plan: Plan): BoardsLayout {
  const { unit, gap, tap, hasAction } = plan;
  const area = plan.whole();
  const top = area.cutTop(tap);
  const status = area.cutBottom(plan.hasPanel ? 40 * unit + panelRow(plan) : 48 * unit);
  const action = hasAction ? status.cutRight(96 * unit) : undefined;
  const large = Math.min(area.height, area.width - 2 * (tap + gap));
  const row = area.middle(1.6 * large, Math.max(large, 206 * unit));
  const board = row.cutRight(large).square();
  const tools = toolCount(plan) ? row.cutBottom(tap) : undefined;
  const small = row.cutTop(Math.min(row.width, row.height - 2 * (30 * unit + gap))).square();
  const card = row.cutTop((row.height - gap) / 2);
  return { top, status, tools, action, small: { board: small, card }, large: { board, card: row } };
}

/** A wide window: the two fleets face each other. */
function sideBySide(plan: Plan): BoardsLayout {
  const { unit, gap, tap, hasAction, text } = plan;
  const whole = plan.whole();
  const [line, between] = [52 * unit * Math.min(text, 1.6) + panelRow(plan) / 2, 3 * gap];
  const hasRival = plan.hasRival && whole.height - tap - line - 5 * gap >= ROOMY_BOARD + 96 * unit;
  const strip = (hasRival ? 88 : 40) * unit;
  const chrome = tap + line + strip + 5 * gap;
  const side = Math.floor(Math.min((whole.width - between - 2 * gap) / 2, whole.height - chrome));
  const frame = whole.middle(2 * side + between);
  const top = frame.cutTop(tap);
  const area = frame.middle(Infinity, side + chrome - tap - gap);
  area.cutBottom(0);
  const status = area.cutBottom(line);
  const action = hasAction ? status.cutRight(160 * unit) : undefined;
  const tools = toolCount(plan) ? status.cutRight(toolCount(plan) * (72 * unit + gap) - gap) : undefined;
  const place = (column: Rect): Place => ({ card: column.cutTop(strip), board: column.cutTop(side) });
  const [small, large] = [place(area.cutLeft(side)), place(area.cutRight(side))];
  const rival = hasRival ? large.card.cutRight(0.54 * side) : undefined;
  return { top, status, tools, action, rival, small, large, areBothLarge: true };
}
