/** The drawing of a ship of each length, from above. Its first cell is at the origin, and its bow points right. */
import { range } from '../geometry';

/** SVG paths, in the order in which they are painted. */
export interface Drawing {
  hull: string;
  /** A lighter shade of the hull. */
  deck: string;
  /** Guns, bridges and cargo. */
  fittings: string;
  /** Windows, funnels and hatches, on top of the fittings. */
  openings: string;
}

const box = (x: number, y: number, width: number, height: number, round = 0): string => {
  const [across, down] = [width - 2 * round, height - 2 * round];
  const corner = (dx: number, dy: number): string => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  return `M${x + round} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
};
const disc = (x: number, y: number, radius: number): string =>
  box(x - radius, y - radius, 2 * radius, 2 * radius, radius);
const row = (count: number, draw: (at: number) => string): string => range(count).map(draw).join('');

/** A hull with a square stern and a bow that is `taper` long. */
const hull = (stern: number, bow: number, beam: number, taper: number): string =>
  `M${stern + 14} ${-beam}H${bow - taper}Q${bow - taper / 3} ${-beam} ${bow} 0Q${bow - taper / 3} ${beam} ${bow - taper} ${beam}` +
  `H${stern + 14}Q${stern} ${beam} ${stern} ${beam / 3}V${-beam / 3}Q${stern} ${-beam} ${stern + 14} ${-beam}z`;

/** `aim` is 1 for a turret that points forward, and -1 for one that points aft. */
const turret = (x: number, aim: 1 | -1, barrels: number, radius = 14): string =>
  box(x - radius, -radius, 2 * radius, 2 * radius, radius * 0.6) +
  row(barrels, (at) => box(aim > 0 ? x : x - radius - 22, (at - (barrels - 1) / 2) * 10 - 3, radius + 22, 6));

const aircraft = (x: number, y: number): string =>
  `M${x + 20} ${y}l-14 4-8 14h-6l2-14-8-1-4 6h-3l1-9-1-9h3l4 6 8-1-2-14h6l8 14z`;

const PATROL_BOAT: Drawing = {
  hull: hull(-42, 46, 25, 50),
  deck: hull(-35, 34, 18, 40),
  fittings: box(-20, -12, 34, 24, 7),
  openings: box(3, -8, 6, 16, 2),
};

const DRAWINGS: Record<number, Drawing> = {
  1: PATROL_BOAT,
  2: {
    hull: hull(-43, 146, 28, 84),
    deck: hull(-36, 131, 21, 72),
    fittings: `M4-16H46L60-7V7L46 16H4z${turret(84, 1, 1, 10)}${row(2, (at) => disc(-20, at * 20 - 10, 6))}`,
    openings: disc(19, 0, 8) + box(41, -9, 6, 18, 2),
  },
  3: {
    hull: `M-34-6Q8-28 70-28H198Q245-26 245 0T198 28H70Q8 28-34 6z${box(-44, -25, 15, 50, 6)}${box(176, -39, 18, 78, 7)}`,
    deck: 'M-6 0Q30-12 80-12H205Q228-11 228 0T205 12H80Q30 12-6 0z',
    fittings: 'M84 0Q98-15 128-15H142Q160-14 160 0T142 15H128Q98 15 84 0z',
    openings: disc(142, 0, 6) + disc(124, 0, 4) + row(3, (at) => disc(34 + at * 17, 0, 4)) + disc(200, 0, 5),
  },
  4: {
    hull: hull(-43, 346, 32, 110),
    deck: hull(-36, 329, 25, 98),
    fittings: `${turret(16, -1, 2)}M52-15H138V-20H170L186-9V9L170 20H138V15H52z${turret(216, 1, 2)}${turret(274, 1, 1, 11)}`,
    openings: box(64, -9, 24, 18, 9) + box(102, -9, 24, 18, 9) + box(165, -11, 7, 22, 2),
  },
  5: {
    hull: 'M-44-28H60L84-41H300L336-27H424L446-15V15L424 27H330L312 41H30L10 30H-44z',
    deck: 'M-36-14H438V14H-36z',
    fittings: `${row(10, (at) => box(-26 + at * 47, -3, 26, 6))}${box(196, 17, 84, 22, 6)}${aircraft(116, -21)}${aircraft(170, -21)}${aircraft(72, 21)}`,
    openings: disc(216, 28, 6) + box(236, 24, 34, 8, 3),
  },
  6: {
    hull: hull(-44, 546, 39, 150),
    deck: hull(-36, 526, 31, 134),
    fittings: `${turret(20, -1, 3, 18)}${turret(92, -1, 3, 18)}M130-18H160V-25H250V-20H276L294-9V9L276 20H250V25H160V18H130z${turret(334, 1, 3, 18)}${turret(408, 1, 3, 18)}`,
    openings:
      box(168, -13, 28, 26, 12) + box(208, -13, 28, 26, 12) + box(270, -11, 8, 22, 2) + disc(480, 0, 5),
  },
  7: {
    hull: hull(-44, 645, 38, 70),
    deck: hull(-36, 631, 30, 60),
    fittings: `${box(-26, -20, 42, 40, 5)}${box(16, -34, 18, 68, 4)}${box(34, -3, 560, 6)}${row(5, (at) => disc(100 + at * 100, 0, 26))}`,
    openings: disc(-8, 0, 10) + row(5, (at) => disc(100 + at * 100, 0, 7)),
  },
  8: {
    hull: hull(-44, 746, 39, 84),
    deck: hull(-36, 731, 32, 74),
    fittings: `${box(-28, -18, 34, 36, 5)}${box(6, -35, 22, 70, 4)}${row(27, (at) => (at % 4 === 1 ? '' : box(44 + Math.floor(at / 3) * 68, (at % 3) * 19 - 27, 61, 16, 2)))}`,
    openings:
      disc(-12, 0, 9) +
      row(27, (at) => (at % 4 === 1 ? box(44 + Math.floor(at / 3) * 68, (at % 3) * 19 - 27, 61, 16, 2) : '')),
  },
};

export function drawingOf(length: number): Drawing {
  return DRAWINGS[length] ?? PATROL_BOAT;
}
