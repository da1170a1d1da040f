import { expect, test } from 'vitest';
import { cellsOf } from '../../src/board/geometry';
import { Phone } from '../support/phone';
import { middle, OWN, type Target } from '../support/player';
import { givenUp } from '../support/script';

const ships = async (phone: Phone) => (await phone.cellsThatAre(OWN, 'ship')).join(' ');

test('ships are tapped down, turned by the edge, lifted and put elsewhere, and "Ready" says what is missing', async () => {
  await using phone = await Phone.open();
  await phone.tap('Start', [OWN, 'J10']);
  expect([await ships(phone), await phone.control('Use my last fleet')]).toEqual([
    'F10 G10 H10 I10 J10',
    null,
  ]);
  await phone.tap('Rotate');
  expect(await ships(phone)).toBe('F6 F7 F8 F9 F10');
  await phone.tap([OWN, 'F7']);
  await phone.sees('Carrier, down');
  await phone.tap([OWN, 'A2']);
  expect(await ships(phone)).toBe('A1 A2 A3 A4 A5');
  await phone.tap('Carrier', [OWN, 'C1']);
  expect(await ships(phone)).toBe('C1 C2 C3 C4 C5');

  await phone.sees('4 ships left to place.');
  expect((await phone.control('Ready'))?.isEnabled).toBe(false);
  await phone.tap([OWN, 'A3']);
  await phone.sees('There is a ship in the way.');
  await phone.tap([OWN, 'C3'], [OWN, 'C3']);
  expect(await ships(phone)).toBe('A3 B3 C3 D3 E3');
});

test('ships are dragged from the list and past each other, and a forbidden drop goes back', async () => {
  await using phone = await Phone.open();
  const drag = async (from: Target, to: string) =>
    phone.slide(middle(await phone.find(from)), middle(await phone.find([OWN, to])));
  await phone.tap('Start');
  await drag('Destroyer', 'B2');
  await phone.touch('touchEnd');
  expect(await ships(phone)).toBe('B2 C2');
  await phone.tap([OWN, 'A4']);
  await drag([OWN, 'C2'], 'C6');
  await phone.touch('touchEnd');
  expect(await ships(phone)).toBe('A4 B4 C4 D4 E4 B6 C6');

  await drag([OWN, 'B6'], 'B4');
  await phone.sees('There is a ship in the way.');
  await phone.touch('touchEnd');
  await phone.sees('3 ships left to place.');
  expect(await ships(phone)).toBe('A4 B4 C4 D4 E4 B6 C6');
});

test('a ship that cannot turn where it lies says where it found room', async () => {
  await using phone = await Phone.open();
  await phone.tap('Start', [OWN, 'A3'], [OWN, 'A1'], 'Rotate');
  expect(await phone.said()).toMatch(/^Battleship, 4 cells, at (\w)\d-\1\d/);
});

test('"Random" is read out, "Undo" takes it and "Clear" back, and the last fleet can be used again', async () => {
  await using phone = await Phone.open({ play: givenUp });
  const shown = async () => (await phone.cellsThatAre(OWN, 'ship')).toSorted();
  const last = phone.record().fleets.first.toSorted();
  await phone.tap('Play again', 'Use my last fleet');
  expect(await shown()).toEqual(last);
  await phone.tap('Random');
  const [said, random] = [await phone.said(), await shown()];
  expect(said).toMatch(/^Carrier, at .* Destroyer, at \w+-\w+\.$/);
  expect(
    said
      .match(/\w+-\w+/g)
      ?.flatMap(cellsOf)
      .toSorted(),
  ).toEqual(random);

  for (const [control, left] of [
    ['Clear', []],
    ['Undo', random],
    ['Undo', last],
  ] as const) {
    await phone.tap(control);
    expect(await shown(), control).toEqual(left);
  }
});

test('on a desktop the words say click, and a right click turns the ship under it or the next one', async () => {
  await using phone = await Phone.open({ isDesktop: true, size: [1280, 800] });
  const click = async (cell: string, button: 'left' | 'right') => {
    await phone.settle();
    await phone.page.mouse.click(...middle(await phone.find([OWN, cell])), { button });
    await phone.settle();
  };
  await phone.tap('Start');
  await phone.sees('Click the water, or drag.');
  await click('B2', 'left');
  await click('B2', 'right');
  expect(await ships(phone)).toBe('B2 B3 B4 B5 B6');
  await click('J1', 'right');
  await phone.sees('Battleship, down.');
  await click('J1', 'left');
  expect(await ships(phone)).toBe('J1 B2 J2 B3 J3 B4 J4 B5 B6');
});
