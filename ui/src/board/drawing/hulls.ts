/** The drawing of each class of ship, from above. Its first cell is at the origin, and its bow points right. */
import type { ShipClass } from '../../bindings';
import { range } from '../geometry';

/** SVG paths, in the order in which they are painted. */
export interface Drawing {
  length: number;
  hull: string;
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

const DESTROYER: Drawing = {
  length: 2,
  hull: hull(-43, 146, 28, 84),
  deck: hull(-36, 131, 21, 72),
  fittings: `M4-14H46L60-7V7L46 14H4z${turret(82, 1, 1, 10)}${row(2, (at) => disc(-20, at * 20 - 10, 6))}`,
  openings: disc(19, 0, 8) + box(41, -8, 6, 16, 2),
};

const CRUISER: Drawing = {
  length: 3,
  hull: hull(-43, 246, 31, 100),
  deck: hull(-36, 229, 24, 88),
  fittings: `${turret(12, -1, 2, 12)}M36-14H104V-18H124L138-8V8L124 18H104V14H36z${turret(164, 1, 2, 12)}`,
  openings: box(44, -8, 22, 16, 8) + box(74, -8, 22, 16, 8) + box(119, -10, 7, 20, 2),
};

const BATTLESHIP: Drawing = {
  length: 4,
  hull: hull(-44, 346, 39, 130),
  deck: hull(-36, 328, 32, 116),
  fittings: `${turret(18, -1, 3, 17)}M46-16H62V-25H132V-18H146L158-8V8L146 18H132V25H62V16H46z${turret(186, 1, 3, 17)}${turret(252, 1, 3, 16)}`,
  openings: box(70, -13, 32, 26, 13) + disc(118, 0, 7) + box(139, -10, 7, 20, 2),
};

export const DRAWINGS: Record<ShipClass, Drawing> = {
  patrolBoat: {
    length: 1,
    hull: hull(-42, 46, 25, 50),
    deck: hull(-35, 34, 18, 40),
    fittings: box(-20, -11, 34, 22, 7),
    openings: box(3, -7, 6, 14, 2),
  },
  destroyer: DESTROYER,
  twoDecker: DESTROYER,
  cruiser: CRUISER,
  threeDecker: CRUISER,
  battleship: BATTLESHIP,
  fourDecker: BATTLESHIP,
  submarine: {
    length: 3,
    hull: `M-34-6Q8-28 70-28H198Q245-26 245 0T198 28H70Q8 28-34 6z${box(-44, -25, 15, 50, 6)}${box(176, -39, 18, 78, 7)}`,
    deck: 'M-18 0Q16-21 72-21H198Q237-20 237 0T198 21H72Q16 21-18 0z',
    fittings: `M84 0Q98-15 128-15H142Q160-14 160 0T142 15H128Q98 15 84 0z${row(3, (at) => disc(30 + at * 17, 0, 4))}${disc(204, 0, 6)}`,
    openings: disc(142, 0, 6) + disc(124, 0, 4),
  },
  carrier: {
    length: 5,
    hull: 'M-44-28H60L84-41H300L336-27H424L446-15V15L424 27H330L312 41H30L10 30H-44z',
    deck: 'M-37-21H62L86-34H298L334-20H422L439-11V11L422 20H327L309 34H32L12 23H-37z',
    fittings: `${row(10, (at) => box(-26 + at * 47, -3, 26, 6))}${box(196, 17, 84, 22, 6)}${aircraft(116, -17)}${aircraft(170, -17)}${aircraft(72, 17)}`,
    openings: disc(216, 28, 6) + box(236, 24, 34, 8, 3),
  },
  dreadnought: {
    length: 6,
    hull: hull(-44, 546, 39, 150),
    deck: hull(-36, 526, 31, 134),
    fittings: `${turret(20, -1, 3, 18)}${turret(92, -1, 3, 18)}M130-18H160V-25H250V-20H276L294-9V9L276 20H250V25H160V18H130z${turret(334, 1, 3, 18)}${turret(408, 1, 3, 18)}`,
    openings:
      box(168, -13, 28, 26, 12) + box(208, -13, 28, 26, 12) + box(270, -11, 8, 22, 2) + disc(480, 0, 5),
  },
  tanker: {
    length: 7,
    hull: hull(-44, 645, 38, 70),
    deck: hull(-36, 631, 30, 60),
    fittings: `${box(-26, -20, 42, 40, 5)}${box(16, -34, 18, 68, 4)}${box(34, -3, 560, 6)}${row(5, (at) => disc(100 + at * 100, 0, 26))}`,
    openings: disc(-8, 0, 10) + row(5, (at) => disc(100 + at * 100, 0, 7)),
  },
  freighter: {
    length: 8,
    hull: hull(-44, 746, 39, 84),
    deck: hull(-36, 731, 32, 74),
    fittings: `${box(-28, -18, 34, 36, 5)}${box(6, -35, 22, 70, 4)}${row(27, (at) => (at % 4 === 1 ? '' : box(44 + Math.floor(at / 3) * 68, (at % 3) * 19 - 27, 61, 16, 2)))}`,
    openings:
      disc(-12, 0, 9) +
      row(27, (at) => (at % 4 === 1 ? box(44 + Math.floor(at / 3) * 68, (at % 3) * 19 - 27, 61, 16, 2) : '')),
  },
};
