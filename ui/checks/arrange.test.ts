/** The layouts of battle and placing, in far more windows than a browser has time for. */
import { expect, test } from 'vitest';
import { Rect } from '../src/board/layout/rect';
import type { ScreenSize } from '../src/controls/room.svelte';
import { arrange as arrangeBattle } from '../src/screens/battle/layout/arrange';
import { arrange as arrangePlacing } from '../src/screens/placing/arrange';

/** As in theme.css. */
const unitOf = (width: number, height: number): number =>
  1 + Math.max(0, Math.min(width, height) - 600) / 800;

function* rooms(): Generator<ScreenSize> {
  for (let width = 320; width <= 2560; width = Math.round(width * 1.03))
    for (let height = 320; height <= 1440; height = Math.round(height * 1.03))
      for (const text of [1, 2]) yield { width, height, text, unit: unitOf(width, height) };
}

const partsOf = (value: unknown): Rect[] =>
  value instanceof Rect
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(partsOf)
      : [];

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function faultsOf(arrangement: object, room: ScreenSize): string[] {
  const parts = partsOf(arrangement);
  return parts.flatMap((part, at) => {
    const { x, y, width, height } = part;
    const isInside = x >= 0 && y >= 0 && x + width <= room.width && y + height <= room.height;
    const isGood =
      isInside && Math.min(width, height) >= 16 && !parts.slice(0, at).some((one) => overlap(one, part));
    return isGood ? [] : JSON.stringify({ room, part });
  });
}

const BATTLES = [
  { kind: 'twoBoards', isFaceToFace: false, hasTool: true, hasRival: true },
  { kind: 'twoBoards', isFaceToFace: false, hasTool: false, hasRival: false },
  {
    kind: 'twoBoards',
    isFaceToFace: false,
    hasTool: true,
    hasRival: false,
    hasPanel: true,
    hasAction: false,
  },
  {
    kind: 'twoBoards',
    isFaceToFace: false,
    hasTool: false,
    hasRival: false,
    hasPanel: true,
    hasAction: false,
  },
  { kind: 'oneBoard', isFaceToFace: false, hasTool: false, hasRival: false },
  { kind: 'oneBoard', isFaceToFace: false, hasTool: true, hasCounts: true, hasRival: false },
  { kind: 'table', isFaceToFace: false, hasTool: false, hasRival: false },
  { kind: 'table', isFaceToFace: true, hasTool: false, hasRival: false },
] as const;
const BOARDS = [
  { size: 5, hasAction: false },
  { size: 5, hasAction: true },
  { size: 20, hasAction: false },
];

test.each(BATTLES.flatMap((battle) => BOARDS.map((board) => ({ ...board, ...battle }))))(
  'the parts of a battle lie inside the window and apart: %j',
  (needs) => {
    const faults = [...rooms()].flatMap((room) => {
      const layout = arrangeBattle(room, { hasCounts: false, hasPanel: false, ...needs });
      if (!('halves' in layout)) return faultsOf(layout, room);
      const { width, height } = layout.halves.first;
      return [
        ...faultsOf([layout.top, layout.halves], room),
        ...faultsOf(layout.large, { ...room, width, height }),
      ];
    });
    expect(faults.slice(0, 3)).toEqual([]);
  },
);

test.each([1, 5, 9])(
  'the parts of placing lie inside the window and apart, with %i kinds of piece',
  (kinds) => {
    const faults = [...rooms()].flatMap((room) => faultsOf(arrangePlacing(room, kinds), room));
    expect(faults.slice(0, 3)).toEqual([]);
  },
);
