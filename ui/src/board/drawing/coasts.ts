/** Turns cells of land into coasts that wind, and that are the same each time. */
import { spotOf, UNIT } from '../geometry';

type Point = [x: number, y: number];

/** The way out through each side of a cell, clockwise from the top. */
const outward = (side: number): Point => [[0, 1, 0, -1][side % 4] ?? 0, [-1, 0, 1, 0][side % 4] ?? 0];
/** Land at the board's edge runs out of the picture. */
const OFF_THE_BOARD = -40;

/** From -1 to 1, and always the same for one place. */
export function wobble(x: number, y: number): number {
  return (Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;
}

/** A path round all `islands` on a board of `size`, about `inset` inside the edges of their cells. */
export function coastsOf(islands: string[], size: number, inset: number): string {
  const cells = islands.map(spotOf).map(({ row, column }): Point => [column, row]);
  const land = new Set(cells.map(String));
  const isLand = (cell: Point): boolean => land.has(String(cell));
  const walked = new Set<string>();

  /** Follows the coast clockwise, one side of a cell at a time. */
  function walk([x, y]: Point, side: number): Point[] {
    const [[outX, outY], [onX, onY]] = [outward(side), outward(side + 1)];
    const beyond: Point = [x + outX, y + outY];
    if (isLand(beyond) || walked.has(String([x, y, side]))) return [];
    walked.add(String([x, y, side]));
    const isEdge = beyond.some((line) => line < 0 || line >= size);
    const points = [-0.2, 0.2].map((along): Point => {
      const bend = 9 * wobble(x + outX / 2 + along, y + outY / 2 - along);
      const reach = 0.5 - (isEdge ? OFF_THE_BOARD : inset + bend) / UNIT;
      return [(x + 0.5 + outX * reach + onX * along) * UNIT, (y + 0.5 + outY * reach + onY * along) * UNIT];
    });
    const [ahead, round]: [Point, Point] = [
      [x + onX, y + onY],
      [x + onX + outX, y + onY + outY],
    ];
    if (!isLand(ahead)) return [...points, ...walk([x, y], (side + 1) % 4)];
    return [...points, ...(isLand(round) ? walk(round, (side + 3) % 4) : walk(ahead, side))];
  }

  return cells.flatMap((cell) => [0, 1, 2, 3].map((side) => rounded(walk(cell, side)))).join('');
}

/** A closed curve that bends towards each of the `points`. */
function rounded(points: Point[]): string {
  const bends = points.map(([x, y], at) => {
    const [nextX, nextY] = points[(at + 1) % points.length] ?? [x, y];
    return { towards: [x, y].map(Math.round), to: [(x + nextX) / 2, (y + nextY) / 2].map(Math.round) };
  });
  const last = bends.at(-1);
  return last ? `M${last.to}${bends.map(({ towards, to }) => `Q${towards} ${to}`).join('')}Z` : '';
}
