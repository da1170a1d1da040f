import { afterAll, expect, test } from 'vitest';
import { miss, pickPreset, playSteps, startAgainstComputer, startForTwo } from '../support/games';
import { closeBrowser, Phone } from '../support/phone';
import { DOUBLE_TAP_MILLISECONDS, middle, OWN, until, WATERS } from '../support/player';
import { inScene, rulesOf } from '../support/scenes';

afterAll(closeBrowser);

const at = async (phone: Phone, grid: string, cell: string) => middle(await phone.cellBox(grid, cell));
const expectShips = (phone: Phone, cells: string) =>
  expect.poll(async () => (await phone.cellsThatAre(OWN, 'ship')).join(' ')).toBe(cells);

test('ships are tapped down, turned by the edge, lifted and put elsewhere, and "Ready" says what is missing', () =>
  Phone.with({}, async (phone) => {
    await phone.tap('Start');
    await phone.tapCell(OWN, 'J10');
    await expectShips(phone, 'F10 G10 H10 I10 J10');
    await phone.tap('Rotate');
    await expectShips(phone, 'F6 F7 F8 F9 F10');
    await phone.tapCell(OWN, 'F7');
    await phone.sees('Carrier, down');
    await phone.tapCell(OWN, 'A2');
    await expectShips(phone, 'A1 A2 A3 A4 A5');
    await phone.choose('Carrier');
    await phone.tapCell(OWN, 'C1');
    await expectShips(phone, 'C1 C2 C3 C4 C5');

    await phone.sees('4 ships left to place.');
    expect((await phone.control('Ready'))?.isEnabled).toBe(false);
    await phone.tapCell(OWN, 'A3');
    await phone.sees('There is a ship in the way.');
    await phone.tapCell(OWN, 'C3');
    await phone.sees('Carrier, down');
    await phone.tapCell(OWN, 'C3');
    await expectShips(phone, 'A3 B3 C3 D3 E3');
    await phone.tap('Clear');
    await expectShips(phone, '');
  }));

test('ships are dragged from the list and past each other, and a forbidden drop goes back', () =>
  Phone.with({}, async (phone) => {
    await phone.tap('Start');
    await phone.slide(middle(await phone.enabled('Corvette')), await at(phone, OWN, 'B2'));
    await phone.lift();
    await expectShips(phone, 'B2 C2');
    await phone.tapCell(OWN, 'A4');
    await phone.slide(await at(phone, OWN, 'C2'), await at(phone, OWN, 'C6'));
    await phone.lift();
    await expectShips(phone, 'A4 B4 C4 D4 E4 B6 C6');

    await phone.slide(await at(phone, OWN, 'B6'), await at(phone, OWN, 'B4'));
    await phone.sees('There is a ship in the way.');
    await phone.lift();
    await phone.sees('3 ships left to place.');
    await expectShips(phone, 'A4 B4 C4 D4 E4 B6 C6');
  }));

test('holding names the cell, sliding aims, lifting fires, and sliding off cancels', () =>
  Phone.with({}, async (phone) => {
    await startAgainstComputer(phone);
    const tag = () => phone.run(() => document.querySelector('.tag')?.textContent?.trim());
    await phone.touch('touchStart', await at(phone, WATERS, 'C3'));
    await expect.poll(tag).toBe('C3');
    await phone.touch('touchMove', await at(phone, WATERS, 'G7'));
    await expect.poll(tag).toBe('G7');
    await phone.touch('touchMove', [180, 150]);
    await phone.lift();
    await phone.slide(await at(phone, WATERS, 'C3'), await at(phone, WATERS, 'H8'), 300);
    await phone.lift();
    await expect.poll(() => phone.record().shots.first).toEqual(['H8']);
  }));

test('a double tap fires once, and a used cell costs no turn', () =>
  Phone.with({}, async (phone) => {
    await startAgainstComputer(phone);
    const point = await at(phone, WATERS, 'E7');
    await Promise.all([phone.tapAt(...point), phone.tapAt(...point)]);
    await until('the reply', () => phone.record().shots.second.length);
    await phone.waitForTurn();
    await phone.page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
    await phone.tapAt(...point);
    await phone.sees('E7 is already shot.');
    expect([
      phone.record().shots.first,
      phone.record().shots.second.length,
      (await phone.targets()).length,
    ]).toEqual([['E7'], 1, 99]);
  }));

test('"Confirm each shot" aims first', () =>
  Phone.with({}, async (phone) => {
    await phone.tap('Settings');
    await phone.choose('Confirm each shot');
    await phone.tap('Menu');
    await startAgainstComputer(phone);
    for (const cell of ['A1', 'B2']) await phone.tapCell(WATERS, cell);
    await expect.poll(() => phone.cellsThatAre(WATERS, 'aimed')).toEqual(['B2']);
    expect(phone.record().shots.first).toEqual([]);
    await phone.tap('Fire');
    await expect.poll(() => phone.record().shots.first).toEqual(['B2']);
  }));

test('a big board zooms by button or pinch, pans without firing, and has its shots confirmed', () =>
  Phone.with({}, async (phone) => {
    const width = async () => (await phone.cellBox(WATERS, 'K10')).width;
    const panned = () => phone.run(() => document.querySelector('.zoomed')?.scrollLeft ?? 0);
    await pickPreset(phone, 'Open sea');
    await startAgainstComputer(phone);
    await phone.tap('Zoom in');
    await expect.poll(width).toBeGreaterThanOrEqual(32);
    await phone.tap('Zoom out');
    await expect.poll(width).toBeLessThan(24);

    await phone.touch('touchStart', [170, 400], [210, 400]);
    await phone.touch('touchMove', [130, 400], [250, 400]);
    await phone.lift();
    await expect.poll(width).toBeGreaterThanOrEqual(32);
    const before = await panned();
    await phone.slide([300, 400], [200, 400]);
    await phone.touch('touchMove', [199, 400]);
    await phone.page.waitForTimeout(300);
    await phone.lift();
    await expect.poll(panned).toBeGreaterThan(before + 50);
    expect(await phone.cellsThatAre(WATERS, 'aimed')).toEqual([]);

    await phone.tapCell(WATERS, 'T20');
    await phone.tap('Fire');
    await expect.poll(() => phone.record().shots.first).toEqual(['T20']);
  }));

test('a tap enlarges the fleets of a result', () =>
  inScene('result', {}, async (phone) => {
    const width = async () => (await phone.cellBox(WATERS, 'A1')).width;
    const small = await width();
    await phone.tapCell(WATERS, 'A1');
    await expect.poll(width).toBeGreaterThan(1.7 * small);
  }));

test('a tap enlarges the small board and fires nothing', () =>
  Phone.with({}, async (phone) => {
    await startAgainstComputer(phone);
    for (const grid of [OWN, WATERS]) {
      await phone.tapCell(grid, 'E5');
      await expect.poll(async () => (await phone.cellBox(grid, 'E5')).width).toBeGreaterThanOrEqual(32);
    }
    expect(phone.record().shots.first).toEqual([]);
  }));

test('each player keeps their own zoom over a hand-over, and "Fire" names the cell', () =>
  Phone.with({ options: { opponent: 'person', rules: rulesOf('openSea') } }, async (phone) => {
    await startForTwo(phone);
    await phone.tap('I am', 'Zoom in');
    await phone.tapCell(WATERS, 'P15');
    const place = await phone.cellBox(WATERS, 'P15');
    await phone.tap('Fire at P15', 'End turn', 'I am Player 2');
    await phone.enabled('Zoom in');
    await playSteps(phone, 4, miss);
    await phone.waitForTurn();
    await phone.enabled('Zoom out');
    const cell = phone.page.getByRole('grid', { name: "Opponent's waters" }).locator('[data-cell="P15"]');
    expect(await cell.boundingBox()).toEqual({
      x: place.x,
      y: place.y,
      width: place.width,
      height: place.height,
    });
  }));

test('the computer keeps its pace, a tap ends its pause, its last shot stays marked, and the board does not move', () =>
  Phone.with({ options: { pace: 'slow' } }, async (phone) => {
    const replies = () => phone.record().shots.second;
    await startAgainstComputer(phone);
    const box = await phone.cellBox(WATERS, 'A1');
    await phone.stopClock();
    await phone.tapCell(WATERS, 'J10');
    await phone.pass(1400);
    await phone.sees('The computer is aiming');
    expect([await phone.targets(), replies()]).toEqual([[], []]);
    await phone.pass(200);
    expect(replies()).toHaveLength(1);

    await phone.tapCell(WATERS, 'H10');
    await phone.tapCell(WATERS, 'F10');
    expect([phone.record().shots.first, replies().length]).toEqual([['J10', 'H10'], 2]);

    await phone.tap('Rules and more', 'Settings', 'Instant', 'Back');
    await phone.tapCell(WATERS, 'F10');
    await phone.pass(1);
    expect(replies()).toHaveLength(3);
    await phone.pass(60_000);
    await phone.sees(`${replies()[2]} – `);
    expect(
      await phone.run(() => document.querySelector('.chart')?.querySelectorAll('.brackets').length),
    ).toBe(1);
    expect(await phone.cellBox(WATERS, 'A1')).toEqual(box);
  }));

test('a hint that is asked for right behind a tap waits its turn', () =>
  Phone.with({ options: { confirmShots: true } }, async (phone) => {
    await startAgainstComputer(phone);
    await phone.run(async () => {
      document.querySelector<HTMLElement>('[aria-label^="Opponent"] [data-cell="A1"]')?.click();
      // Long enough for the tap to be sent, and too short for its answer.
      await Promise.resolve();
      document.querySelector<HTMLElement>('.tools [aria-pressed]')?.click();
    });
    await phone.sees('Best chance');
    expect(await phone.cellsThatAre(WATERS, 'aimed')).toEqual(['A1']);
  }));
