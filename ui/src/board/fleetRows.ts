/** Wraps a fleet into the rows that let its ships be drawn largest. */
import type { ListedShip } from '../bindings';
import { UNIT } from './geometry';

export interface Entry extends ListedShip {
  /** How many are afloat, in an entry that stands for all of its class. */
  count?: number;
  x: number;
  y: number;
}

export interface Rows {
  /** In drawing units. */
  entries: Entry[];
  /** From drawing units to pixels. */
  scale: number;
  width: number;
  height: number;
}

const MOST_SHOWN_SINGLY = 10;
/** Fewer rows read better, and win unless more rows would be this much larger. */
const FEWER_ROWS = 1.25;
const [SPACE, COUNT, LINE] = [22, 170, 116];

function counted(fleet: ListedShip[]): Omit<Entry, 'x' | 'y'>[] {
  return [...new Map(fleet.map((ship) => [ship.class, ship])).values()].map((ship) => {
    const count = fleet.filter((other) => other.class === ship.class && !other.isSunk).length;
    return { ...ship, count, isSunk: !count };
  });
}

export function fleetRows(fleet: ListedShip[], width: number, height: number, mostScale: number): Rows {
  const ships: Omit<Entry, 'x' | 'y'>[] = fleet.length > MOST_SHOWN_SINGLY ? counted(fleet) : fleet;
  const widths = ships.map(({ length, count }) => length * UNIT + (count === undefined ? 0 : COUNT));

  function wrap(mostWidth: number): Rows {
    let [x, y, widest] = [0, 0, 0];
    const entries = ships.map((ship, at) => {
      const own = widths[at] ?? 0;
      if (x && x + own > mostWidth) [x, y] = [0, y + LINE];
      const entry = { ...ship, x, y };
      [widest, x] = [Math.max(widest, x + own), x + own + SPACE];
      return entry;
    });
    const scale = Math.max(0, Math.min(mostScale, width / widest, height / (y + UNIT)));
    return { entries, scale, width: widest * scale, height: (y + UNIT) * scale };
  }

  const rowsOf = ({ entries }: Rows): number => (entries.at(-1)?.y ?? 0) / LINE + 1;
  let [best, firstRow] = [wrap(0), -SPACE];
  for (const own of widths) {
    const rows = wrap((firstRow += own + SPACE));
    if (rows.scale * (rowsOf(rows) < rowsOf(best) ? FEWER_ROWS : 1) > best.scale) best = rows;
  }
  return best;
}
