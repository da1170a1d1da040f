/** Two people at one device: the table, and the hand-over. */
import { expect, test } from 'vitest';
import type { Options, Setup } from '../../src/bindings';
import { CLASSIC, miss, missEvery, QUICK, sink } from '../support/games';
import { greysIn, layoutFaults } from '../support/inspect';
import { Phone, type PhoneSetup } from '../support/phone';
import { middle, WATERS, type Box } from '../support/player';
import { openScene } from '../support/scenes';
import { inBattle, played } from '../support/script';

const atTable = (rules: Partial<Setup> = {}, options: Partial<Options> = {}): PhoneSetup => ({
  options: {
    opponent: 'person',
    tableMode: true,
    pace: 'normal',
    rules: { ...CLASSIC, ...rules },
    ...options,
  },
  play: inBattle,
});
const boxesOf = (phone: Phone, selector: string): Promise<Box[]> =>
  phone.run(
    (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect().toJSON()),
    selector,
  );

/** Who the status names, and whose half is lit and can be fired in. */
async function shooterOnShow(phone: Phone): Promise<unknown[]> {
  await phone.waitForTurn();
  const board = await phone.run(
    () => document.querySelector('.hasTurn [role="grid"]:has([aria-disabled="false"])')?.ariaLabel,
  );
  return [await phone.text('.hasTurn b'), board, await phone.text('.half:not(.hasTurn) b')];
}

test('the shooter is always named and marked, in a run of hits and after a mine', async () => {
  await using phone = await Phone.open(atTable({ ...QUICK, hitShootsAgain: true, mines: 1 }));
  const { fleets, mines } = phone.record();
  const water = ['A1', 'G7', 'A7', 'G1', 'D4', 'B5'].filter(
    (cell) => ![...fleets.first, ...mines.first].includes(cell),
  );
  for (const [cell, shooter, says] of [
    [fleets.second[0], 1, 'fires again'],
    [mines.second[0], 2, 'to fire'],
    [water[0], 2, 'fires again'],
    [water[1], 1, 'to fire'],
  ] as const) {
    await phone.fireAt(cell);
    expect(await shooterOnShow(phone)).toEqual([
      `Player ${shooter} ${says}.`,
      `Opponent's waters: Player ${shooter} fires here`,
      `Player ${3 - shooter} waits.`,
    ]);
  }
});

test.each([false, true])(
  'a double tap is never the opponent’s shot (a hit shoots again: %s)',
  async (hitShootsAgain) => {
    await using phone = await Phone.open(atTable({ hitShootsAgain }));
    for (const gap of [0, 60, 150, 250, 350, 420, 600, 900, 1100, 1500, 2500]) {
      const before = phone.record().shots;
      const point = middle(await phone.find([WATERS, (await phone.targets())[0]]));
      await phone.tapAt(...point);
      await phone.pass(gap);
      await phone.tapAt(...point);
      await phone.pass(3000);
      const after = phone.record().shots;
      expect(after.first.length + after.second.length, `${gap} ms`).toBe(
        before.first.length + before.second.length + 1,
      );
    }
  },
);

test('at any size one tap is one turn, no board moves, and nothing but the boards can be worked', async () => {
  await using phone = await Phone.open(atTable());
  const tactic = missEvery(3);
  for (const [width, height] of [
    [360, 640],
    [390, 800],
    [640, 360],
    [1024, 768],
  ]) {
    await phone.resize(width, height);
    const places = await boxesOf(phone, '.chart');
    for (let turn = 0; turn < 4; turn++) {
      await phone.step(tactic);
      expect([await boxesOf(phone, '.chart'), await layoutFaults(phone)]).toEqual([places, []]);
    }
  }
  expect(Object.values(phone.record().shots).map(({ length }) => length)).toEqual([8, 8]);
  expect([await phone.control('End turn'), await phone.control('Hint')]).toEqual([null, null]);
});

test('the far half faces its player, a wide screen has them side by side, and one control switches', async () => {
  await using phone = await Phone.open({ ...atTable(), size: [768, 1024] });
  const seating = async () => {
    await phone.pass(500);
    const [near, far] = await boxesOf(phone, '.half');
    const [corner, next] = await boxesOf(phone, '.half:last-child :is([data-cell="A1"], [data-cell="B1"])');
    return [far.y < near.y ? 'above' : 'beside', next.x < corner.x ? 'turned' : 'upright'];
  };
  expect(await seating()).toEqual(['above', 'turned']);
  await phone.resize(1024, 768);
  expect(await seating()).toEqual(['beside', 'upright']);
  await phone.tap('Sit face to face');
  expect(await seating()).toEqual(['above', 'turned']);
  await phone.tap('Sit side by side');
  // A phone has no room for two boards abreast.
  await phone.resize(360, 640);
  expect(await seating()).toEqual(['above', 'upright']);
});

test.each(['light', 'dark'] as const)('whose turn it is shows without colour: %s', async (theme) => {
  await using phone = await Phone.open(atTable({}, { theme }));
  const [first, second] = await boxesOf(phone, '.banner');
  const greyOf = async (box: Box) => (await greysIn(phone, box)).toSorted((a, b) => a - b).at(200) ?? NaN;
  const before = [await greyOf(first), await greyOf(second)];
  await phone.tap([WATERS, 'B2']);
  await phone.pass(3000);
  const after = [await greyOf(first), await greyOf(second)];
  expect(Math.min(Math.abs(before[0] - after[0]), Math.abs(before[1] - after[1]))).toBeGreaterThan(120);
});

test('"Give up" at a table asks who', async () => {
  await using phone = await Phone.open(atTable());
  await phone.tap([WATERS, 'B2']);
  await phone.tap('Rules and more', 'Give up');
  await phone.find('Player 2 gives up');
  await phone.tap('Player 1 gives up');
  await phone.sees('Player 2 won! Player 1 gave up.');
});

test('the hand-over says what was fired, and is true when the app is hidden before "End turn"', async () => {
  await using phone = await Phone.open({ options: { opponent: 'person' }, play: played(sink, 1) });
  const [cell] = phone.record().shots.first;
  await phone.hide();
  await phone.sees('Still Player 1’s turn I am Player 1 The firing is done, but the turn is not yet ended.');
  await phone.tap('I am Player 1', 'End turn');
  await phone.sees(`Pass the device Player 2’s turn I am Player 2 Player 1 fired: ${cell} – hit!`);
  expect(await phone.text()).not.toMatch(/carrier/i);
});

test('a table has nothing to hide, and is not told not to peek', async () => {
  await using phone = await Phone.open({ ...atTable(), play: played(sink, 1) });
  expect(await phone.hide()).toBe(2);
  await phone.load();
  await phone.sees(/Lay the device between you Player 2’s turn I am Player 2 Player 1 fired/);
  expect(await phone.text()).not.toMatch(/peeking|Pass the/);
});

test('a refusal faces its reader, in their own half, and covers nothing', async () => {
  await using phone = await Phone.open({ ...atTable(), play: played(() => 'B2', 2) });
  await phone.tap([WATERS, 'C3'], [WATERS, 'B2']);
  expect(await phone.text('.isTurned .banner')).toMatch(
    /^B2 is already shot\. Player 1: C3 – .* Player 2 to fire\.$/,
  );
  await phone.tapAt(...middle((await boxesOf(phone, '.half:not(.hasTurn) [data-cell="E5"]'))[0]));
  expect(await phone.text('.half:not(.isTurned) .banner')).toMatch(
    /^It is not your turn\. .* Player 1 waits\.$/,
  );
  expect([await phone.text('.toast'), await layoutFaults(phone)]).toEqual(['', []]);
});

test('each hand-over tells of the skips for two mines, and the status of what is left', async () => {
  await using phone = await openScene('hand-over after mines');
  const salvo = () => phone.skipAhead((script) => script.fire(miss, 1));
  await phone.sees('Player 1 skips 2 turns.');
  await salvo();
  await phone.sees('Player 1 skips a turn. Then 1 more.');
  await salvo();
  expect(await phone.text('.status')).toMatch(/Player 1 skips a turn\. Your turn/);
  await salvo();
  await phone.tap('End turn');
  await phone.sees('Player 1 has skipped 2 turns.');
});
