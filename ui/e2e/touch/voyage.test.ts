import { expect, test } from 'vitest';
import { sink } from '../support/games';
import { Phone } from '../support/phone';
import { middle, OWN, WATERS } from '../support/player';
import { asGuest, onVoyage } from '../support/script';

/** The whole name of each cell of the opponent's waters that has these `words` in it. */
const cellsNamed = (phone: Phone, words: string): Promise<string[]> =>
  phone.run(
    (words) =>
      [...document.querySelectorAll('[role="gridcell"][aria-disabled]')]
        .map((cell) => cell.ariaLabel ?? '')
        .filter((name) => name.includes(words)),
    words,
  );
const cellOf = (name: string): string => name.split(',')[0];
const lit = async (phone: Phone): Promise<string[]> => (await cellsNamed(phone, ', lit')).map(cellOf);
const nameOf = (phone: Phone, start: string): Promise<string> =>
  phone.run((start) => document.querySelector(`[aria-label^="${start}"]`)?.ariaLabel ?? '', start);

test('a newcomer is invited, follows the hand, and plays the first six battles by touch', async () => {
  await using phone = await Phone.open();
  await phone.tap('New here?');
  await phone.settle();
  const closed = await phone.until('the chart', () => phone.control('Battle 2'));
  expect(closed.isEnabled).toBe(false);
  await phone.tapAt(...middle(closed));
  await phone.sees('Win the battle before it first');
  await phone.tap('Battle 1');
  while (!(await phone.control('Next'))) {
    expect(await phone.control('Hint'), 'no odds').toBeNull();
    expect(await phone.run(() => document.querySelector('.status')), 'nothing to read').toBeNull();
    await phone.tap([WATERS, (await lit(phone))[0]]);
  }
  expect(await phone.said()).toContain('Stars: 3 of 3.');

  for (const number of [2, 3, 4, 5, 6]) {
    await phone.tap('Next');
    await phone.sees(`Battle ${number}`);
    if (number === 4) expect(await phone.cellsThatAre(WATERS, 'island')).toHaveLength(6);
    if (number === 6) await phone.tap('Random', 'Ready');
    await phone.playToTheEnd(sink);
  }
  await phone.sees(/You won!.*Stars: 18 of 72/);
  await phone.tap('Menu');
  expect([await nameOf(phone, 'Battle 6'), await nameOf(phone, 'Battle 8')]).toEqual([
    'Battle 6, Hide and seek, Stars: 3 of 3',
    'Battle 8, Room to spare, Not open yet',
  ]);
  expect(await phone.run(() => document.querySelector('[aria-current="step"]')?.textContent)).toBe('7');
  await phone.tap('Battle 7', 'Menu');
  await phone.load();
  await phone.sees(/Continue Battle 7 · Player 1/);
  expect([await phone.control('New here?'), await phone.score()]).toEqual([null, undefined]);
});

test('an island takes no ship and no shot, and says so', async () => {
  await using phone = await Phone.open();
  await phone.tap('Change rules');
  await phone.choose('Islands', 'Lagoon');
  await phone.tap('Done', 'Start', [OWN, 'A3']);
  await phone.sees('There is an island in the way.');
  await phone.tap('Random', 'Ready');
  expect(await phone.cellsThatAre(OWN, 'island')).toEqual(await phone.cellsThatAre(WATERS, 'island'));
  expect(await phone.targets()).not.toContain('C3');
  await phone.settle();
  await phone.press('c', '3', 'Enter');
  expect([await phone.focused(), await phone.said()]).toEqual(['C3, island', 'C3 is an island.']);
  expect(phone.record().shots.first).toEqual([]);
});

test('the sonar works by touch and by keyboard, costs no shot, and runs out', async () => {
  await using phone = await Phone.open({ play: asGuest('sonar') });
  const inSquare = (rows: string, columns: string) =>
    phone.record().fleets.second.filter(([column, row]) => rows.includes(row) && columns.includes(column))
      .length;
  await phone.tap('Sonar', [WATERS, 'A1']);
  expect(await phone.said()).toBe(
    `Ship cells round B2: ${inSquare('123', 'ABC')}. Shots: 0. Three stars: at most 11.`,
  );
  expect(await cellsNamed(phone, `sonar at B2: 0 of ${inSquare('123', 'ABC')}`)).toHaveLength(9);
  expect((await phone.control('Sonar ×2'))?.isOn).toBe(false);

  await phone.enter('Sonar');
  await phone.tabTo('A1');
  await phone.press('Enter');
  expect(await phone.said()).toBe('The sonar has already counted that square.');
  await phone.press('e', '2', 'Enter', 'e', '5', '.', 'b', '5', '.');
  expect(await phone.said()).toContain(`round E5: ${inSquare('456', 'DEF')}.`);
  expect([(await phone.control('Sonar ×0'))?.isEnabled, phone.record().shots.first]).toEqual([false, []]);
  await phone.press('?');
  expect(await phone.said()).toMatch(/sonar at B2: .*; sonar at E5: 0 of \d\./);
});

test('a sonar in a battle leaves the turn with the player', async () => {
  await using phone = await Phone.open({ play: asGuest('seal'), options: { pace: 'normal' } });
  await phone.tap('Random', 'Ready', 'Sonar', [WATERS, 'D4']);
  await phone.pass(3000);
  await phone.sees(/Ship cells round D4: \d\. Your turn\./);
  expect(phone.record().shots).toEqual({ first: [], second: [] });
});

test('water is marked by the tool, a right click or a key, and a tap on a mark fires nothing', async () => {
  await using phone = await Phone.open({ play: asGuest('widerCounts'), isDesktop: true });
  const [one, two, three] = await phone.targets();
  const marked = async () => (await cellsNamed(phone, 'marked as water')).map(cellOf);
  await phone.tap('Mark water', [WATERS, one], 'Mark water');
  await phone.page.mouse.click(...middle(await phone.find([WATERS, two])), { button: 'right' });
  await phone.until('the board', async () => /^[A-G]\d, /.test(await phone.focused()) || phone.press('Tab'));
  await phone.press(...three.toLowerCase(), '.');
  expect([await marked(), await phone.said()]).toEqual([[one, two, three], `${three}, marked as water.`]);
  await phone.tap([WATERS, one]);
  expect([await marked(), phone.record().shots.first]).toEqual([[two, three], []]);
});

test.each([
  ['sonar', 'Sonar', false],
  ['widerCounts', 'Mark water', true],
] as const)('in %s, the second half of a double tap fires nothing', async (battle, tool, isPutDown) => {
  await using phone = await Phone.open({ play: asGuest(battle) });
  const [cell] = await phone.targets();
  await phone.tap(tool, [WATERS, cell]);
  if (isPutDown) await phone.tap(tool, [WATERS, cell]);
  await phone.pass(150);
  await phone.tapAt(...middle(await phone.find([WATERS, cell])));
  expect(phone.record().shots.first).toEqual([]);
  await phone.tap([WATERS, cell]);
  expect(phone.record().shots.first).toEqual([cell]);
});

test('the chart opens with the keys on the next battle, and Enter begins it', async () => {
  await using phone = await Phone.open({
    play: (script) => onVoyage('twoShips')(script).then(() => script.toMenu()),
  });
  await phone.enter('Voyage');
  expect(await phone.focused()).toBe('Battle 3, Two ships, Stars: 0 of 3, Continue');
  await phone.enter('Battle 3');
  expect(await phone.said()).toBe(
    'After two hits in a row, keep to the line. Wasted shots: 0. Three stars: at most 1.',
  );
});

test('a battle of counts is solved by keyboard from what the hints say, and the margin follows', async () => {
  await using phone = await Phone.open({ play: asGuest('widerCounts') });
  const struckOut = () => phone.run(() => document.querySelectorAll('.chart .isComplete').length);
  const [atFirst, reasons] = [await struckOut(), new Set<string>()];
  while (!(await phone.control('Next'))) {
    await phone.enter('Hint');
    const [, reason, cells] = /(.*) Lit: (.*)\.$/.exec(await phone.said()) ?? [];
    expect(cells.split(', ')).toEqual(await lit(phone));
    await phone.sees(reason);
    reasons.add(reason.slice(0, 3));
    await phone.press('Shift+Tab', 'Shift+Tab');
    for (const cell of cells.split(', '))
      await phone.press(...cell.toLowerCase(), reason.endsWith('as water.') ? '.' : 'Enter');
  }
  expect(phone.record().shots.first.filter((cell) => !phone.record().fleets.second.includes(cell))).toEqual(
    [],
  );
  expect([atFirst < 14, await struckOut(), reasons.size > 2]).toEqual([true, 14, true]);
  expect(await phone.control('Review'), 'the odds know nothing of counts').toBeNull();
});

test('the last battle brings the boat home, and puzzles follow without end', async () => {
  await using phone = await Phone.open({ play: onVoyage('admiral') });
  await phone.skipAhead((script) => script.fire(sink));
  await phone.sees(/Home at last!.*whole voyage/);
  await phone.tap('Next');
  await phone.sees('Small puzzle');
  await phone.skipAhead((script) => script.fire(sink));
  await phone.tap('Next', 'Menu');
  await phone.sees(/Small puzzle 6 × 6 · Solved: 1 · Continue/);
  await phone.tap('Large puzzle');
  expect(Object.keys(await phone.cells(WATERS))).toHaveLength(100);
});
