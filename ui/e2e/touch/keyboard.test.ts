import { expect, test } from 'vitest';
import { OPEN_SEA, sink } from '../support/games';
import { Phone } from '../support/phone';
import { OWN } from '../support/player';
import { openScene } from '../support/scenes';
import { inBattle, played } from '../support/script';

const ships = async (phone: Phone) => (await phone.cellsThatAre(OWN, 'ship')).join(' ');

async function typeTheFleet(phone: Phone): Promise<void> {
  for (const cell of phone.record().fleets.second) {
    await phone.waitForTurn();
    expect(await phone.said()).toMatch(/Your turn\.$|so far\.$|as you can\.$/);
    await phone.press(...cell.toLowerCase(), 'Enter');
  }
}

test('a whole game by keyboard alone', async () => {
  await using phone = await Phone.open({ options: { level: 'easy' } });
  await phone.enter('Start');
  expect(await phone.focused()).toBe('Place your fleet');
  await phone.tabTo('A1');
  await phone.press('ArrowRight', 'ArrowDown', ' ');
  expect(await ships(phone)).toBe('B2 C2 D2 E2 F2');
  await phone.press('r');
  expect(await ships(phone)).toBe('B2 B3 B4 B5 B6');
  await phone.press('Enter');
  await phone.sees('Carrier, down');
  await phone.press('Escape');
  await phone.sees('4 ships left to place');
  for (const cell of ['d 1', 'd3', 'd5', 'j10']) await phone.press(...cell, 'Enter');
  await phone.enter('Ready');

  expect(await phone.focused()).toBe('A1, not shot');
  await typeTheFleet(phone);
  expect(await phone.focused()).toBe('You won!');
  await phone.enter('Play again');
  await phone.sees('Place your fleet');
});

test('a challenge is typed and hunted by keyboard alone', async () => {
  await using phone = await Phone.open();
  await phone.enter('Duels', 'Enter a code');
  await phone.settle();
  await phone.press(...'2qdbp4texfyc', 'Enter');
  await typeTheFleet(phone);
  expect(await phone.focused()).toBe('9 shots');
  await phone.sees('New medal: Message in a bottle');
});

test('a typed cell that does not exist is said to be so, and Enter then fires nothing', async () => {
  await using phone = await Phone.open({ play: inBattle });
  for (const typed of ['a20', 'k1', 'c0']) {
    await phone.press(...typed, 'Enter', 'Enter');
    await phone.sees(`${typed.toUpperCase()}: no such cell.`);
    expect(await phone.said()).toContain('no such cell');
  }
  await phone.press(...'a10', 'Enter');
  expect(phone.record().shots.first).toEqual(['A10']);
});

test('a Russian keyboard turns the ship, and a French one types E7', async () => {
  await using phone = await Phone.open();
  await phone.tap('Start', [OWN, 'A1']);
  await phone.pressAt('к', 'KeyR');
  expect(await ships(phone)).toBe('A1 A2 A3 A4 A5');
  await phone.tap('Random', 'Ready');
  await phone.pressAt('e', 'KeyE');
  await phone.pressAt('è', 'Digit7');
  await phone.press('Enter');
  expect(phone.record().shots.first).toEqual(['E7']);
});

test('on Open sea R is a column, and the full stop turns the ship', async () => {
  await using phone = await Phone.open({ options: { rules: OPEN_SEA } });
  await phone.tap('Start', [OWN, 'A1']);
  await phone.press('r', '5');
  expect([await phone.focused(), await ships(phone)]).toEqual([
    expect.stringMatching(/^R5,/),
    'A1 B1 C1 D1 E1',
  ]);
  await phone.press('.');
  expect(await ships(phone)).toBe('A1 A2 A3 A4 A5');
});

test('"?" reads out both boards', async () => {
  await using phone = await Phone.open({ play: played(sink, 6) });
  await phone.waitForTurn();
  await phone.press('?');
  const hit = phone.record().fleets.second[5];
  expect(await phone.said()).toContain(
    `Opponent's waters. 4 ships afloat: 4, 3, 3, 2. 6 cells shot. Hit and not sunk: ${hit}. Your fleet.`,
  );
});

test('Escape ends only the composition of an input method, and then asks before the name is lost', async () => {
  await using phone = await openScene('add player');
  await phone.fill('Name', 'ふね');
  // Safari has ended the composition by the time that it reports the key.
  for (const key of [{ isComposing: true }, { keyCode: 229 }])
    await phone.page.locator('input').dispatchEvent('keydown', { key: 'Escape', ...key });
  expect([await phone.text('h1'), await phone.text('dialog')]).toEqual(['Add player', '']);
  await phone.press('Escape');
  await phone.sees('“ふね” is not saved yet.');
  await phone.press('Escape');
  expect([await phone.page.locator('input').inputValue(), await phone.text('dialog')]).toEqual(['ふね', '']);
});

test('on a desktop the keys are one press away, by F1 or by their button', async () => {
  await using phone = await Phone.open({ isDesktop: true, size: [1280, 800], play: inBattle });
  for (const open of [() => phone.press('F1'), () => phone.tap('Keyboard')]) {
    await open();
    expect(await phone.text('dialog')).toContain('A7 Go to a cell');
    await phone.tap('Close');
  }
});
