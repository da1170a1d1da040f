/** Nothing is fired, moved or lost unless the player meant it. */
import { expect, test } from 'vitest';
import { CLASSIC, sink } from '../support/games';
import { Phone } from '../support/phone';
import { middle, OWN, WATERS, type Target } from '../support/player';
import { openScene, type SceneName } from '../support/scenes';
import { inBattle, played } from '../support/script';

/** All but what a phone's page sends by itself, whether or not it is touched. */
const commands = (phone: Phone) =>
  phone.sent.filter(({ command }) => !['knock', 'take_shared'].includes(command));

test.each<[SceneName, string, Target]>([
  ['give up?', 'Cancel', [WATERS, 'J1']],
  ['rules and more', 'Close', [WATERS, 'J1']],
  ['menu with a saved game', 'Continue', [WATERS, 'J10']],
  ['hand-over after a shot', 'I am', [WATERS, 'J1']],
  ['end of a turn', 'Menu', 'Continue'],
])('after %s, "%s", a tap on %s does nothing for 400 ms', async (scene, control, target) => {
  await using phone = await openScene(scene);
  await phone.tap(control);
  const [sent, point] = [commands(phone).length, middle(await phone.find(target))];
  await phone.pass(390);
  await phone.tapAt(...point);
  expect(commands(phone)).toHaveLength(sent);
  await phone.pass(20);
  await phone.tapAt(...point);
  expect(commands(phone)[sent].command).toBe('act');
});

test('"I am" ignores taps for 400 ms', async () => {
  await using phone = await openScene('placing, complete');
  await phone.tap('Ready');
  const point = middle(await phone.until('the hand-over', () => phone.control('I am')));
  await phone.pass(390);
  await phone.tapAt(...point);
  expect(await phone.text('h1')).toBe('Pass the device');
  await phone.pass(20);
  await phone.tapAt(...point);
  expect(await phone.text('h1')).toBe('Player 2, place your fleet');
});

test('a tap enlarges the small board and fires nothing, and nor does a press that began as the board grew', async () => {
  await using phone = await Phone.open({ play: inBattle });
  for (const grid of [OWN, WATERS]) {
    await phone.tap([grid, 'E5']);
    expect((await phone.find([grid, 'E5'])).width).toBeGreaterThanOrEqual(32);
  }
  const point = middle(await phone.find([WATERS, 'J10']));
  await phone.touch('touchStart', point);
  await phone.pass(600);
  await phone.touch('touchEnd');
  await phone.pass(600);
  expect(phone.record().shots.first).toEqual([]);
  await phone.tapAt(...point);
  expect(phone.record().shots.first).toEqual(['J10']);
});

test.each([
  [360, 640, 2],
  [360, 360, 1],
])('at %i × %i with text × %i, a swipe fires nothing', async (width, height, text) => {
  await using phone = await Phone.open({ play: inBattle });
  await phone.resize(width, height, text);
  const at = async (cell: string) => middle(await phone.find([WATERS, cell]));
  for (const [from, to] of ['E9 E2', 'E5 E4', 'B5 H5'].map((cells) => cells.split(' '))) {
    await phone.slide(await at(from), await at(to));
    await phone.touch('touchEnd');
  }
  await phone.pass(1000);
  expect(commands(phone)).toEqual([]);
});

test('a reload, a cancelled new game or a cancelled "Give up" loses nothing', async () => {
  await using phone = await Phone.open({ play: played(sink, 3) });
  const boards = async () => [await phone.cells(OWN), await phone.cells(WATERS)];
  await phone.waitForTurn();
  const shown = await boards();
  await phone.load();
  await phone.tap('Menu', 'Start', 'Cancel', 'Continue', 'Rules and more', 'Give up', 'Cancel');
  expect(await boards()).toEqual(shown);
});

test('the computer waits behind "Give up", so that what the question says stays true', async () => {
  await using phone = await Phone.open({
    options: { pace: 'slow', rules: { ...CLASSIC, starter: 'second' } },
  });
  await phone.tap('Start', 'Random', 'Ready', 'Rules and more', 'Give up');
  await phone.pass(60_000);
  await phone.sees('it counts for nobody');
  expect(phone.record().shots.second).toEqual([]);
  await phone.tap('Give up');
  expect(await phone.score()).toBeUndefined();
});

test('a right click opens no browser menu, but in a text field', async () => {
  await using phone = await openScene('edit player');
  const opensMenu = (selector: string) =>
    phone.run((selector) => {
      const click = new MouseEvent('contextmenu', { bubbles: true, cancelable: true });
      return document.querySelector(selector)?.dispatchEvent(click);
    }, selector);
  expect(await Promise.all(['h1', 'button', 'input[type="text"]'].map(opensMenu))).toEqual([
    false,
    false,
    true,
  ]);
});
