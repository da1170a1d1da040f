/** Nothing is fired, moved or lost unless the player meant it. */
import { afterAll, expect, test } from 'vitest';
import { startAgainstComputer } from '../support/games';
import { layoutFaults } from '../support/inspect';
import { closeBrowser, Phone } from '../support/phone';
import { middle, OWN, WATERS } from '../support/player';
import { inScene, rulesOf, type SceneName } from '../support/scenes';

afterAll(closeBrowser);

const focused = (phone: Phone) => phone.run(() => document.activeElement?.getAttribute('data-cell'));

test.each<[SceneName, string]>([
  ['give up?', 'Cancel'],
  ['rules and more', 'Close'],
  ['menu with a saved game', 'Continue'],
  ['hand-over', 'I am'],
])('after %s, "%s", a tap on any cell does nothing for 400 ms, and then fires', (scene, control) =>
  inScene(scene, {}, async (phone) => {
    await phone.tap(control);
    const [sent, point] = [phone.replies.length, middle(await phone.cellBox(WATERS, 'J1'))];
    await phone.pass(390);
    await phone.tapAt(...point);
    await phone.pass(20);
    expect(phone.replies).toHaveLength(sent);
    await phone.tapAt(...point);
    await phone.pass(0);
    expect(phone.record().shots.first).toContain('J1');
  }),
);

test('a board that has just grown under the finger takes no shot, nor a press that began before', () =>
  inScene('battle', {}, async (phone) => {
    await phone.tapCell(OWN, 'E5');
    await phone.tapCell(WATERS, 'E5');
    const point = middle(await phone.cellBox(WATERS, 'J10'));
    await phone.touch('touchStart', point);
    await phone.pass(600);
    await phone.lift();
    await phone.pass(600);
    expect(phone.record().shots.first).toEqual(['B2']);
    await phone.tapAt(...point);
    await expect.poll(() => phone.record().shots.first).toEqual(['B2', 'J10']);
  }));

test.each([
  [360, 640, 2],
  [360, 360, 1],
])('at %i × %i with text × %i the whole board is in view, and a swipe fires nothing', (width, height, text) =>
  Phone.with({}, async (phone) => {
    await phone.resize(width, height, text);
    await startAgainstComputer(phone);
    expect(await layoutFaults(phone)).toEqual([]);
    const sent = phone.replies.length;
    await phone.stopClock();
    for (const cells of [
      ['E9', 'E2'],
      ['E5', 'E4'],
      ['B5', 'H5'],
    ]) {
      const [from, to] = await Promise.all(
        cells.map(async (cell) => middle(await phone.cellBox(WATERS, cell))),
      );
      await phone.slide(from, to);
      await phone.lift();
      await phone.pass(1000);
    }
    expect(phone.replies).toHaveLength(sent);
  }),
);

test('a typed cell that does not exist is said to be so, and Enter then fires nothing', () =>
  Phone.with({}, async (phone) => {
    await startAgainstComputer(phone);
    for (const typed of ['a20', 'k1', 'c0']) {
      await phone.press(...typed, 'Enter', 'Enter');
      await phone.sees(`${typed.toUpperCase()}: no such cell.`);
      expect(await phone.text('[role="log"] :last-child')).toContain('no such cell');
    }
    await phone.press(...'a10', 'Enter');
    await expect.poll(() => phone.record().shots.first).toEqual(['A10']);
  }));

test('a French keyboard types E7, and a Russian one turns the ship', () =>
  Phone.with({}, async (phone) => {
    await phone.tap('Start');
    await phone.tapCell(OWN, 'A1');
    await phone.pressAt('к', 'KeyR');
    await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toEqual(['A1', 'A2', 'A3', 'A4', 'A5']);
    await phone.tap('Random', 'Ready');
    await phone.waitForTurn();
    await phone.pressAt('e', 'KeyE');
    await phone.pressAt('è', 'Digit7');
    await phone.press('Enter');
    await expect.poll(() => phone.record().shots.first).toEqual(['E7']);
  }));

test('on Open sea R is a column, and the full stop turns the ship', () =>
  Phone.with({ options: { rules: rulesOf('openSea') } }, async (phone) => {
    await phone.tap('Start');
    await phone.tapCell(OWN, 'A1');
    await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toHaveLength(5);
    await phone.press('r', '5');
    await phone.settle();
    expect([await focused(phone), await phone.cellsThatAre(OWN, 'ship')]).toEqual([
      'R5',
      ['A1', 'B1', 'C1', 'D1', 'E1'],
    ]);
    await phone.press('.');
    await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toEqual(['A1', 'A2', 'A3', 'A4', 'A5']);
  }));

test('a ship that cannot turn where it lies finds room close by, or stays and says why', async () => {
  await Phone.with({}, async (phone) => {
    await phone.tap('Start');
    for (const cell of ['A3', 'A1']) await phone.tapCell(OWN, cell);
    await phone.tap('Rotate');
    await expect
      .poll(() => phone.text('[role="log"] :last-child'))
      .toMatch(/^Cruiser, 4 cells, at (\w)\d-\1\d/);
    expect(await phone.cellsThatAre(OWN, 'ship')).toHaveLength(9);
  });
  await Phone.with(
    { options: { rules: { ...rulesOf('classic'), size: 5, fleet: [5, 5] } } },
    async (phone) => {
      await phone.tap('Start');
      for (const cell of ['A1', 'A3']) await phone.tapCell(OWN, cell);
      await phone.tap('Rotate');
      await phone.sees('There is no room to turn the ship here.');
      expect(await phone.cellsThatAre(OWN, 'ship')).toHaveLength(10);
    },
  );
});

test('"Undo" takes back "Clear" and "Random", and the last fleet can be used again', () =>
  Phone.with({}, async (phone) => {
    const ships = () => phone.cellsThatAre(OWN, 'ship');
    await phone.tap('Start');
    expect(await phone.control('Use my last fleet')).toBeNull();
    await phone.tapCell(OWN, 'A1');
    await phone.tap('Random', 'Clear', 'Undo');
    await expect.poll(ships).toHaveLength(17);
    await phone.tap('Undo');
    await expect.poll(ships).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);

    await phone.tap('Random', 'Ready');
    await phone.waitForTurn();
    const fleet = await ships();
    await phone.tapCell(WATERS, 'A1');
    await phone.tap('Rules and more', 'Give up', 'Give up', 'Play again', 'Use my last fleet');
    await expect.poll(ships).toEqual(fleet);
  }));

test('the computer waits behind "Give up", so that what the question says stays true', () =>
  Phone.with(
    { options: { pace: 'slow', rules: { ...rulesOf('classic'), starter: 'second' } } },
    async (phone) => {
      await phone.stopClock();
      await phone.tap('Start', 'Random', 'Ready', 'Rules and more', 'Give up');
      await phone.pass(60_000);
      await phone.sees('it counts for nobody');
      expect(phone.record().shots.second).toEqual([]);
      await phone.tap('Give up');
      await phone.enabled('Start');
      expect(await phone.score()).toBe('0 – 0');
    },
  ));
