/** The editor, and keeping, finding and telling apart own rules. */
import { expect, test } from 'vitest';
import type { Setup } from '../../src/bindings';
import { CLASSIC, QUICK, sink } from '../support/games';
import { Phone } from '../support/phone';
import { OWN } from '../support/player';
import { played } from '../support/script';

test('the editor says at once why rules cannot be played, and keeps own rules under a name', async () => {
  await using phone = await Phone.open();
  await phone.tap('Change rules', 'Small boats', ...Array(5).fill('Decrease: Board'));
  await phone.sees('The fleet needs more room than the board has.');
  expect([(await phone.control('Done'))?.isEnabled, await phone.text('.toast')]).toEqual([false, '']);
  await phone.tap('Decrease: Ship of 1');
  expect([(await phone.control('Done'))?.isEnabled, await phone.text('.problem')]).toEqual([true, '']);
  await phone.fill('Name these rules', ' Tight  fit ');
  await phone.tap('Save', 'Classic', 'Tight fit', 'Done', 'Start', 'Random');
  await phone.sees('Tight fit');
  expect((await phone.cellsThatAre(OWN, 'ship')).join(' ')).toBe('A1 C1 E1 A3 C3 E3 A5 C5 E5');
});

test('a name in use is asked about, and a typed name is saved by "Done"', async () => {
  await using phone = await Phone.open({
    options: { ownRules: [{ name: 'Hytta', setup: { ...CLASSIC, size: 8 } }] },
  });
  await phone.tap('Change rules', 'Increase: Mines');
  await phone.fill('Name these rules', 'hytta');
  await phone.tap('Save');
  await phone.sees('Replace “hytta”?');
  await phone.tap('Cancel');
  await phone.sees('Hytta 8 × 8');
  await phone.tap('Done', 'Replace');
  await phone.sees('Change rules hytta 10 × 10 · ships of 5, 4, 3, 3, 2 · 1 mine');

  await phone.tap('Change rules', 'Increase: Mines');
  await phone.fill('Name these rules', 'To miner');
  await phone.tap('Done', 'Change rules');
  await phone.sees(/hytta .* 1 mine To miner .* 2 mines/);
});

test('own rules come first, show all that differs, and keep their names beside a preset and in the statistics', async () => {
  const ownRules: { name: string; setup: Setup }[] = [
    { name: 'Hytta', setup: QUICK },
    { name: 'Alt', setup: { ...QUICK, noTouching: true, hitShootsAgain: true, mines: 2, starter: 'lot' } },
    { name: 'Salver', setup: { ...QUICK, salvo: true, starter: 'second' } },
  ];
  await using phone = await Phone.open({ options: { ownRules, level: 'easy' } });
  await phone.tap('Change rules');
  const board = '7 × 7 · ships of 4, 3, 2';
  await phone.sees(
    `Change rules OWN RULES Hytta ${board} ` +
      `Alt ${board} · Ships may not touch · A hit shoots again · 2 mines · Starter by lot ` +
      `Salver ${board} · Salvo · The opponent starts WAYS TO PLAY`,
  );
  await phone.choose('Quick', 'Hytta');
  expect((await phone.control('Quick'))?.isOn).toBe(false);
  await phone.skipAhead(played(sink));
  await phone.tap('Menu', 'Change rules', 'Delete Hytta', 'Delete', 'Done', 'Statistics');
  await phone.sees(/Easy Hytta 1\/1 .* against Easy · Hytta/);
});

test('a search that gives up does not call the rules impossible, and going back leaves them as they were', async () => {
  await using phone = await Phone.open({
    options: { rules: { ...CLASSIC, size: 12, fleet: Array(18).fill(3), noTouching: true } },
  });
  const menu = await phone.text();
  await phone.tap('Change rules', 'Increase: Ship of 3');
  await phone.sees('The search for a way to fit this fleet gave up. There may be one');
  await phone.tap('Menu');
  expect(await phone.text()).toBe(menu);
});

test('the menu’s two switches change the rules', async () => {
  await using phone = await Phone.open();
  await phone.choose('Ships may not touch', 'A hit shoots again');
  await phone.tap('Start', 'Rules and more');
  await phone.sees(/Ships may not touch.* A hit shoots again/);
});

test('going back asks about a typed name, and a name of the game’s own is refused with the reason', async () => {
  await using phone = await Phone.open();
  await phone.tap('Change rules', 'Increase: Mines');
  await phone.fill('Name these rules', ' classic');
  await phone.tap('Done');
  await phone.sees('The game uses that name itself.');
  await phone.tap('Menu', 'Don’t save');
  await phone.sees('Change rules Own rules');

  await phone.tap('Change rules');
  await phone.fill('Name these rules', 'Hytta');
  await phone.tap('Menu', 'Save');
  await phone.sees('Change rules Hytta 10 × 10');
});
