/** A quick and careless hand: every tap that was meant is answered, once. */
import { expect, test } from 'vitest';
import type { Options, Pace, Side } from '../../src/bindings';
import { cellAt, range, spotOf } from '../../src/board/geometry';
import { other } from '../../src/board/sides';
import { CLASSIC, CLASSIC_CODE, QUICK, SALVO, sink } from '../support/games';
import { Phone, type PhoneSetup } from '../support/phone';
import { middle, OWN, WATERS, type Box, type Point } from '../support/player';
import { inBattle, played } from '../support/script';
import { IS_SWEEP, seeded } from '../support/sweep';

const [FINGER, THUMB] = [0, 1];
const MARGIN: Point = [2, 330];
const CELLS = range(100).map((at) => cellAt(Math.floor(at / 10), at % 10));
const AT_A_TABLE = { opponent: 'person', tableMode: true } as const;

const at = async (phone: Phone, cell: string) => middle(await phone.find([WATERS, cell]));
const fired = (phone: Phone) => phone.record().shots.first;
const water = (phone: Phone) => CELLS.filter((cell) => !phone.record().fleets.second.includes(cell));
const inBattleWith = (options: Partial<Options>) =>
  Phone.open({ options: { level: 'easy', ...options }, play: inBattle });

async function press(phone: Phone, point: Point, milliseconds = 0): Promise<void> {
  await phone.finger(FINGER, 'touchStart', point);
  if (milliseconds) await phone.pass(milliseconds);
  await phone.finger(FINGER, 'touchEnd', point);
}

/** Where each cell is drawn, on the board that each side fires at. */
async function boxesOf(phone: Phone): Promise<Record<Side, Record<string, Box>>> {
  const [first, second] = await phone.run(() =>
    [...document.querySelectorAll('[role="grid"][aria-label^="Opponent"]')].map((grid) =>
      Object.fromEntries(
        [...grid.querySelectorAll('[data-cell]')].map((cell) => [
          cell.getAttribute('data-cell'),
          cell.getBoundingClientRect().toJSON(),
        ]),
      ),
    ),
  );
  return { first, second };
}

const WAYS = {
  'in a hunt': {
    play: (script) => script.enter(CLASSIC_CODE),
  },
  'against the computer': { options: { level: 'hard' }, play: inBattle },
  'against the computer, with mines and runs of hits': {
    options: { level: 'medium', rules: { ...CLASSIC, hitShootsAgain: true, mines: 10 } },
    play: inBattle,
  },
  'at a table': { options: { ...AT_A_TABLE, rules: { ...CLASSIC, hitShootsAgain: true } }, play: inBattle },
} satisfies Record<string, PhoneSetup>;
const PACES: Pace[] = ['slow', 'normal', 'instant'];
const TAPS = 18;
const HANDS = range(IS_SWEEP ? 8 : 1)
  .flatMap(() =>
    Object.keys(WAYS).flatMap((way) => PACES.map((pace) => ({ way: way as keyof typeof WAYS, pace }))),
  )
  .map((hand, seed) => ({ ...hand, seed }));

test.concurrent.for(HANDS)(
  'a human hand $way at $pace pace, seed $seed',
  async ({ way, pace, seed }, { expect }) => {
    const setup: PhoneSetup = WAYS[way];
    await using phone = await Phone.open({ ...setup, options: { ...setup.options, pace } });
    const random = seeded(1_000_003 * (seed + 1));
    const between = (least: number, most: number) => least + random() * (most - least);
    const [boxes, { fleets }] = [await boxesOf(phone), phone.record()];
    const meant: Record<Side, string[]> = { first: [], second: [] };
    let shooter: Side = 'first';
    // As on a slow phone, where the computer thinks for longer than the hand waits.
    await phone.lag({ act: between(5, 80), advance: between(5, 350) });
    const thumb = way === 'at a table' && seed % 2 ? middle(boxes.second.E5) : MARGIN;

    for (let tap = 0; tap < TAPS; tap++) {
      if (tap === 3) await phone.finger(THUMB, 'touchStart', thumb);
      if (tap === 14) await phone.finger(THUMB, 'touchEnd', thumb);
      const free = CELLS.filter((cell) => !meant[shooter].includes(cell));
      const last = spotOf(meant[shooter].at(-1) ?? 'E5');
      const near = free.filter(
        (cell) => Math.abs(spotOf(cell).row - last.row) + Math.abs(spotOf(cell).column - last.column) === 1,
      );
      const choices = near.length && random() < 0.6 ? near : free;
      const cell = choices[Math.floor(between(0, choices.length))];
      const { x, y, width, height } = boxes[shooter][cell];
      const point: Point = [x + between(0.06, 0.94) * width, y + between(0.06, 0.94) * height];
      meant[shooter].push(cell);
      if (way === 'at a table' && !fleets[other(shooter)].includes(cell)) shooter = other(shooter);

      const [gap, hold, bounce] = [
        between(250, 900),
        between(30, 90),
        random() < 0.35 ? between(20, 110) : 0,
      ].map(Math.round);
      await press(phone, point, hold);
      if (bounce) {
        await phone.pass(bounce);
        await press(phone, [point[0] + between(-6, 6), point[1] + between(-6, 6)], 30);
      }
      await phone.pass(gap - hold - (bounce && bounce + 30));
    }
    await phone.until('the last shot', () =>
      phone.run(() => !document.querySelector('[aria-label$=", aimed"]')),
    );
    await phone.settle();
    const { shots } = phone.record();
    expect([shots.first, way === 'at a table' ? shots.second : []]).toEqual([meant.first, meant.second]);
  },
);

test('thirty taps at Normal pace are thirty shots', async () => {
  await using phone = await inBattleWith({ pace: 'normal' });
  const [cells, { first }, random] = [water(phone).slice(0, 30), await boxesOf(phone), seeded(7)];
  for (const cell of cells) {
    await phone.tapAt(...middle(first[cell]));
    await phone.pass(Math.round(300 + 400 * random()));
  }
  expect(fired(phone)).toEqual(cells);
});

test.each([CLASSIC, SALVO])(
  'a tap in the computer’s turn marks its cell, ends the pause and waits: Salvo $salvo',
  async (rules) => {
    await using phone = await inBattleWith({ pace: 'slow', rules });
    const cells = water(phone);
    await phone.fireAt(...cells.splice(0, rules.salvo ? 5 : 1));
    const before = fired(phone);
    await phone.lag({ advance: 700 });
    for (const cell of cells.slice(0, 2)) {
      await phone.pass(300);
      await phone.tapAt(...(await at(phone, cell)));
    }
    expect([await phone.cellsThatAre(WATERS, 'aimed'), fired(phone)]).toEqual([cells.slice(0, 2), before]);
    expect(await phone.text('.status')).toContain('Duckling is aiming');
    for (const milliseconds of [410, 710]) await phone.pass(milliseconds);
    const kept = rules.salvo ? await phone.cellsThatAre(WATERS, 'aimed') : fired(phone).slice(1);
    expect(kept).toEqual(cells.slice(0, 2));
  },
);

test('the cell beside a hit fires, however near the last tap it is touched', async () => {
  await using phone = await inBattleWith({ rules: { ...CLASSIC, hitShootsAgain: true } });
  const cells = phone.record().fleets.second.slice(0, 2);
  const [[x, y], [toX, toY]] = [await at(phone, cells[0]), await at(phone, cells[1])];
  for (const share of [0.44, 0.56]) {
    await phone.tapAt(x + share * (toX - x), y + share * (toY - y));
    await phone.pass(250);
  }
  expect(fired(phone)).toEqual(cells);
});

test('a thumb that rests and rolls on the margin blocks no cell and no button, and presses nothing', async () => {
  await using phone = await inBattleWith({ confirmShots: true });
  const menu = middle(await phone.find('Menu'));
  for (const [cell, thumb] of [
    ['B2', MARGIN],
    ['C3', menu],
  ] as const) {
    await phone.finger(THUMB, 'touchStart', thumb);
    if (thumb === MARGIN) await phone.finger(THUMB, 'touchMove', [8, 360]);
    await phone.pass(700);
    await press(phone, await at(phone, cell));
    await press(phone, middle(await phone.find('Fire at')));
    await phone.finger(THUMB, 'touchEnd', thumb);
    await phone.waitForTurn();
  }
  expect(fired(phone)).toEqual(['B2', 'C3']);
});

test('a finger that rests on the board fires nothing once another has tapped, nor does a pinch, and two thumbs both fire', async () => {
  await using phone = await inBattleWith({});
  const [corner, one, two] = [await at(phone, 'A10'), await at(phone, 'D4'), await at(phone, 'G7')];
  await phone.finger(THUMB, 'touchStart', corner);
  await phone.pass(500);
  await press(phone, await at(phone, 'E5'));
  await phone.finger(THUMB, 'touchEnd', corner);
  await phone.pass(500);

  for (const lift of [await at(phone, 'J10'), two]) {
    await phone.finger(THUMB, 'touchStart', one);
    await phone.finger(FINGER, 'touchStart', two);
    await phone.finger(FINGER, 'touchMove', lift);
    await phone.finger(THUMB, 'touchEnd', one);
    await phone.finger(FINGER, 'touchEnd', lift);
    await phone.pass(500);
    expect(fired(phone)).toEqual(lift === two ? ['E5', 'D4', 'G7'] : ['E5']);
  }
});

test('the player’s own board says the way back, and gives way at any tap or by itself', async () => {
  await using phone = await inBattleWith({});
  const isTargetLarge = async () => (await phone.find([WATERS, 'A1'])).width >= 32;
  const waysBack = [() => phone.tap([OWN, 'E5']), () => phone.tapAt(...MARGIN), () => phone.pass(5000)];
  for (const goBack of waysBack) {
    await phone.tap([OWN, 'E5']);
    await phone.settle();
    expect([await isTargetLarge(), await phone.text('.status b')]).toEqual([
      false,
      'Your fleet. Tap anywhere to go back.',
    ]);
    await goBack();
    expect([await isTargetLarge(), fired(phone)]).toEqual([true, []]);
  }
  await phone.resize(1280, 800);
  await phone.tap([OWN, 'E5']);
  await phone.sees('That is your own fleet. Fire at the other board.');
});

test('a tap that comes after the turn’s last shot is refused in words', async () => {
  await using phone = await inBattleWith({ opponent: 'person' });
  await phone.tap([WATERS, 'A1'], [WATERS, 'C3']);
  expect(await phone.text('.status')).toMatch(/^It is not your turn\. A1 – .* End your turn\.$/);
});

test.each(PACES)('at %s pace the result stays until the tapping has stopped', async (pace) => {
  await using phone = await Phone.open({
    options: { pace, level: 'easy', rules: QUICK },
    play: played(sink, 8),
  });
  await phone.waitForTurn();
  const lastRow = await at(phone, 'F7');
  await phone.tap([WATERS, phone.record().fleets.second[8]]);
  for (const gap of [300, 900, 500, 900, 700, 900, 450]) {
    await phone.pass(gap);
    await phone.tapAt(...lastRow);
  }
  expect([
    await phone.text('h1'),
    await phone.page.getByRole('button', { name: 'Play again' }).isEnabled(),
  ]).toEqual(['You won!', false]);
  await phone.pass(1010);
  await phone.tapAt(...lastRow);
  expect(await phone.text('h1')).toBe('Place your fleet');
});
