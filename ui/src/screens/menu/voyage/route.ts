/** Where the battles lie on the chart: in rows that wind back and forth, down through each animal's waters. */
import type { Level, SeaChart, Stop } from '../../../bindings';
import { wobble } from '../../../board/drawing/coasts';

export interface Mooring {
  stop: Stop;
  level: Level;
  x: number;
  y: number;
  /** 1 where the route runs to the right, and -1 to the left. */
  heading: number;
}

export interface Route {
  /** How many battles a row has. */
  across: number;
  /** From one battle to the next in a row. */
  step: number;
  height: number;
  waters: { level: Level; top: number; moorings: Mooring[] }[];
}

/** In units: the band that has a water's name, the least that a row takes, and the width that has room for six. */
const [NAME, ROW, WIDE] = [34, 100, 680];

export function routeOf({ waters }: SeaChart, width: number, unit: number): Route {
  const across = width >= WIDE * unit ? 6 : 3;
  const step = Math.min(width / (across + 0.2), 190 * unit);
  const rowHeight = (across === 6 ? 1.2 : 1) * ROW * unit;
  let [top, rows] = [0, 0];
  const placed = waters.map(([level, stops]) => {
    const moorings = stops.map((stop, at): Mooring => {
      const row = Math.floor(at / across);
      const heading = (rows + row) % 2 ? -1 : 1;
      const x = width / 2 + heading * ((at % across) - (across - 1) / 2) * step;
      const y = top + (NAME + 38 + 7 * wobble(at, rows)) * unit + row * rowHeight;
      return { stop, level, x, y, heading };
    });
    const [own, ownRows] = [{ level, top, moorings }, Math.ceil(stops.length / across)];
    [top, rows] = [top + NAME * unit + ownRows * rowHeight, rows + ownRows];
    return own;
  });
  return { across, step, height: top, waters: placed };
}

/** A line through the `moorings`, which swings out where it turns into the next row. */
export function lineThrough(moorings: Mooring[], step: number): string {
  const legs = moorings.map(({ x, y, heading }, at) => {
    const from = moorings[at - 1];
    if (!from) return `M${x} ${y}`;
    const [swing, dip] =
      heading === from.heading ? [0.4 * step, (at % 2 ? 0.12 : -0.12) * step] : [0.62 * step, 0];
    return `C${from.x + from.heading * swing} ${from.y + dip} ${x - heading * swing} ${y + dip} ${x} ${y}`;
  });
  return legs.join('');
}
