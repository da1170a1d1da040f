import { expect, test } from 'vitest';
import { miss, OPEN_SEA } from '../support/games';
import { Phone } from '../support/phone';
import { middle, WATERS } from '../support/player';
import { openScene } from '../support/scenes';
import { inBattle } from '../support/script';

const at = async (phone: Phone, cell: string) => middle(await phone.find([WATERS, cell]));
const fired = (phone: Phone) => phone.record().shots.first;

test('holding names the cell, sliding aims, lifting fires, and sliding off cancels', async () => {
  await using phone = await Phone.open({ play: inBattle });
  const tag = () => phone.run(() => document.querySelector('.tag')?.textContent.trim());
  await phone.touch('touchStart', await at(phone, 'C3'));
  await phone.pass(300);
  expect(await tag()).toBe('C3');
  await phone.touch('touchMove', await at(phone, 'G7'));
  expect(await tag()).toBe('G7');
  await phone.touch('touchMove', [180, 150]);
  await phone.touch('touchEnd');
  await phone.slide(await at(phone, 'C3'), await at(phone, 'H8'), 300);
  await phone.touch('touchEnd');
  expect(fired(phone)).toEqual(['H8']);
});

test('a double tap fires once, and a used cell costs no turn', async () => {
  await using phone = await Phone.open({ play: inBattle });
  const point = await at(phone, 'E7');
  await Promise.all([phone.tapAt(...point), phone.tapAt(...point)]);
  await phone.fireAt('E7');
  await phone.sees('E7 is already shot.');
  expect([fired(phone), phone.record().shots.second.length]).toEqual([['E7'], 1]);
  expect(await phone.targets()).toHaveLength(99);
});

test('"Confirm each shot" aims first, and a hint that is asked for right behind a tap waits its turn', async () => {
  await using phone = await Phone.open({ play: inBattle });
  await phone.tap('Rules and more', 'Settings', 'Confirm each shot', 'Back', [WATERS, 'A1']);
  await phone.settle();
  await phone.run(async () => {
    document.querySelector<HTMLElement>('[aria-label^="Opponent"] [data-cell="B2"]')?.click();
    // Long enough for the tap to be sent, and too short for its answer.
    await Promise.resolve();
    document.querySelector<HTMLElement>('.tools [aria-pressed]')?.click();
  });
  await phone.sees('Best chance');
  expect([await phone.cellsThatAre(WATERS, 'aimed'), fired(phone)]).toEqual([['B2'], []]);
  await phone.tap('Fire');
  expect(fired(phone)).toEqual(['B2']);
});

test('a big board zooms by button or pinch, pans without firing, and has its shots confirmed', async () => {
  await using phone = await Phone.open({ options: { rules: OPEN_SEA }, play: inBattle });
  const width = async () => (await phone.find([WATERS, 'K10'])).width;
  const panned = () => phone.run(() => document.querySelector('.zoomed')?.scrollLeft ?? 0);
  await phone.tap('Zoom in');
  expect(await width()).toBeGreaterThanOrEqual(32);
  await phone.tap('Zoom out');
  expect(await width()).toBeLessThan(24);

  await phone.settle();
  await phone.touch('touchStart', [170, 400], [210, 400]);
  await phone.touch('touchMove', [130, 400], [250, 400]);
  await phone.touch('touchEnd');
  expect(await width()).toBeGreaterThanOrEqual(32);
  const before = await panned();
  await phone.slide([300, 400], [200, 400]);
  await phone.touch('touchEnd');
  await expect.poll(panned).toBeGreaterThan(before + 50);
  expect(await phone.cellsThatAre(WATERS, 'aimed')).toEqual([]);

  await phone.tap([WATERS, 'T20'], 'Fire');
  expect(fired(phone)).toEqual(['T20']);
});

test('each player keeps their own zoom over a hand-over, and "Fire" names the cell', async () => {
  await using phone = await Phone.open({ options: { opponent: 'person', rules: OPEN_SEA }, play: inBattle });
  const place = () =>
    phone.page.getByRole('grid', { name: "Opponent's waters" }).locator('[data-cell="P15"]').boundingBox();
  await phone.tap('Zoom in', [WATERS, 'P15']);
  const before = await place();
  await phone.tap('Fire at P15', 'End turn', 'I am Player 2');
  await phone.find('Zoom in');
  for (let step = 0; step < 4; step++) await phone.step(miss);
  await phone.pass(3000);
  await phone.find('Zoom out');
  expect(await place()).toEqual(before);
});

test('a tap enlarges the fleets of a result', async () => {
  await using phone = await openScene('result');
  const cell = async () => (await phone.find([WATERS, 'A1'])).width;
  expect(await cell()).toBeLessThan(24);
  await phone.tap([WATERS, 'A1']);
  expect(await cell()).toBeGreaterThanOrEqual(32);
});

test('the computer keeps its pace, a tap ends its pause, its last shot stays marked, and the board does not move', async () => {
  await using phone = await Phone.open({ options: { pace: 'slow' }, play: inBattle });
  const replies = () => phone.record().shots.second;
  const box = await phone.find([WATERS, 'A1']);
  await phone.tap([WATERS, 'J10']);
  await phone.pass(1400);
  expect(await phone.text()).toContain('Seal is aiming');
  expect(replies()).toEqual([]);
  await phone.pass(200);
  expect(replies()).toHaveLength(1);

  await phone.pass(3000);
  await phone.tap([WATERS, 'H10'], [WATERS, 'F10']);
  expect([fired(phone), replies().length]).toEqual([['J10', 'H10', 'F10'], 2]);

  await phone.tap('Rules and more', 'Settings', 'Instant', 'Back');
  await phone.pass(1);
  expect(replies()).toHaveLength(3);
  await phone.pass(60_000);
  await phone.sees(`${replies()[2]} – `);
  expect(await phone.page.locator('.chart').first().locator('.brackets').count()).toBe(1);
  expect(await phone.find([WATERS, 'A1'])).toEqual(box);
});
