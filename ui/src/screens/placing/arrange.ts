/** Where the parts of the placing screen stand. The board and "Ready" come first, and text gives way. */
import { clamp, measuresOf, ROOMY_BOARD, type Measures } from '../../board/layout/measures';
import type { Rect } from '../../board/layout/rect';
import type { ScreenSize } from '../../controls/room.svelte';

export interface Arrangement {
  top: Rect;
  lead: Rect;
  board: Rect;
  /** A tap on the water places the next piece, so a small window can do without the list. */
  list?: Rect;
  rules?: Rect;
  tools: Rect;
  actions: Rect;
}

/** `groups` is the number of buttons in the list of pieces. */
type Plan = Measures & { groups: number };

export function arrange(room: ScreenSize, groups: number): Arrangement {
  const plan = { ...measuresOf(room), groups };
  const side = ({ board }: Arrangement): number => board.width;
  const [tall, wide, tight] = [upright(plan), sideways(plan), cramped(plan)];
  const best = side(wide) > 1.15 * side(tall) ? wide : tall;
  return side(best) >= Math.min(ROOMY_BOARD - 60, side(tight)) ? best : tight;
}

/** The height of the list of pieces, whose buttons wrap. */
function heightOfList({ groups, tap, gap }: Plan, width: number): number {
  return Math.ceil(groups / Math.max(1, Math.floor((width + gap) / (tap + gap)))) * (tap + gap) - gap;
}

function upright(plan: Plan): Arrangement {
  const { unit, gap, tap, button, text } = plan;
  const whole = plan.whole();
  const [leadHeight, rulesHeight] = [53 * unit, 30 * unit];
  const free = whole.height - 2 * tap - button - leadHeight - 4 * gap;
  const listHeight = heightOfList(plan, Math.min(whole.width, 380 * unit));
  const besideList = free - listHeight - gap;
  // A roomy board gives up a little for larger text, or else for the rules.
  const besideText = Math.max(besideList - Math.max(leadHeight * (text - 1), rulesHeight + gap), ROOMY_BOARD);
  const side = Math.floor(
    Math.min(whole.width, Math.max(Math.min(besideList, besideText), Math.min(free, ROOMY_BOARD - 60))),
  );
  const hasList = free - side >= listHeight + gap;
  let spare = free - side - (hasList ? listHeight + gap : 0);
  /** Gives a part up to so much of the height that is left over. */
  const share = (most: number): number => {
    const taken = Math.floor(clamp(0, spare, most));
    spare -= taken;
    return taken;
  };

  const area = whole.middle(Math.max(side, 380 * unit));
  const top = area.cutTop(tap);
  const larger = share(leadHeight * (text - 1));
  const rules = spare >= 0.55 * rulesHeight + gap ? share(rulesHeight + gap) - gap : 0;
  const lead = area.cutTop(leadHeight + larger + share(20 * unit));
  const actions = area.cutBottom(button + share(8 * unit));
  const tools = area.cutBottom(tap + share(12 * unit));
  const list = hasList ? area.cutBottom(listHeight + share(tap + 3 * gap)) : undefined;
  return {
    top,
    lead,
    actions,
    tools,
    list,
    rules: rules ? area.cutBottom(rules) : undefined,
    board: area.square(),
  };
}

function sideways(plan: Plan): Arrangement {
  const { unit, gap, tap, button, text } = plan;
  const whole = plan.whole();
  const isRoomy = whole.height >= 520 * unit;
  const between = isRoomy ? 4 * gap : 0;
  const bar = isRoomy ? tap + 2 * gap : gap;
  const side = Math.min(whole.height - bar, whole.width - (isRoomy ? 300 : 236) * unit - between - 2 * gap);
  const frame = whole.middle(side + between + 2 * gap + 380 * unit);
  const topAcross = isRoomy ? frame.cutTop(tap) : undefined;
  const board = frame.cutLeft(side).square();
  frame.cutLeft(between);
  const area = isRoomy ? frame.middle(Infinity, Math.max(side - 8 * gap, 440 * unit)) : frame;
  const top = topAcross ?? area.cutTop(tap);
  const actions = area.cutBottom(isRoomy ? button + gap : tap);
  const tools = area.cutBottom(isRoomy ? button + gap : tap);
  const listHeight = heightOfList(plan, area.width);
  const spare = area.height - listHeight - gap - 50 * unit;
  const rules = spare >= 34 * unit ? area.cutBottom(Math.min(spare - gap, 30 * unit * text)) : undefined;
  const list = spare >= 0 ? area.cutBottom(Math.max(listHeight, isRoomy ? 0.6 * area.height : 0)) : undefined;
  return { top, lead: area, board, list, rules, tools, actions };
}

/** A split screen: the tools stand in a narrow column beside the board. */
function cramped(plan: Plan): Arrangement {
  const { gap, tap } = plan;
  const area = plan.whole();
  const top = area.cutTop(tap);
  const actions = area.cutBottom(tap);
  const board = area.cutLeft(Math.min(area.height, area.width - 2 * (tap + gap))).square();
  return { top, actions, board, tools: area.cutBottom(2 * tap + gap), lead: area };
}
