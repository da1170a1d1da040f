import { expect, test } from 'vitest';
import { ALPHABETS, cellAt, spotOf } from '../geometry';
import { isRotateKey, Typing, type Key, type Labels } from './keys';

const CLASSIC: Labels = { size: 10, letters: 'latin' };
const PAPER: Labels = { size: 10, letters: 'cyrillic' };
const OPEN_SEA: Labels = { size: 20, letters: 'latin' };

/** `è:Digit7` is a key with its place on the keyboard, and `_` is the space bar. */
function keysOf(typed: string): Key[] {
  return typed
    .split(' ')
    .map((key) => ({ key: key.split(':')[0]?.replace('_', ' ') ?? '', code: key.split(':')[1] ?? '' }));
}

/** The cursor's cell, starting from C3, and what was typed if there is no such cell. */
function after(typed: string, labels: Labels): string {
  const typing = new Typing();
  const { row, column } = keysOf(typed).reduce(
    (spot, key) => typing.move(key, spot, labels) ?? spot,
    spotOf('C3'),
  );
  return [cellAt(row, column), typing.noSuchCell].filter(Boolean).join(' not ');
}

test.each([
  ['e 7', CLASSIC, 'E7'],
  ['Shift E _ 7', CLASSIC, 'E7'],
  ['e - 0 7', CLASSIC, 'E7'],
  ['j 1 0', CLASSIC, 'J10'],
  ['7', CLASSIC, 'C7'],
  ['e 7 a 1', CLASSIC, 'A1'],
  ['a 1 2', OPEN_SEA, 'A12'],
  ['a 2 0 Backspace', CLASSIC, 'A2'],
  ['ArrowUp ArrowUp ArrowUp ArrowRight', CLASSIC, 'D1'],
  ['e:KeyE è:Digit7', CLASSIC, 'E7'],
  ['a:KeyQ -:Digit6', CLASSIC, 'A6'],
  ['e:KeyE ý:Digit7', CLASSIC, 'E7'],
  ['у:KeyE 7:Digit7', CLASSIC, 'E7'],
  ['ε:KeyE 7:Digit7', CLASSIC, 'E7'],
  ['д:KeyL 7:Digit7', PAPER, 'E7'],
  ['e:KeyE 7:Digit7', PAPER, 'E7'],
  ['a 2 0', CLASSIC, 'C3 not A20'],
  ['a 0', CLASSIC, 'C3 not A0'],
  ['k 5', CLASSIC, 'C3 not K5'],
  ['ø:Semicolon 5', CLASSIC, 'C3 not Ø5'],
  ['й:KeyQ 5', { ...PAPER, size: 20 }, 'C3 not Й5'],
  ['a 2 0 ArrowDown', CLASSIC, 'C4'],
] as const)('%s on %j gives %s', (typed, labels, cell) => expect(after(typed, labels)).toBe(cell));

test.each([
  ['r:KeyR', CLASSIC, true],
  ['к:KeyR', CLASSIC, true],
  ['р:KeyH', PAPER, true],
  ['к:KeyR', PAPER, false],
  ['r:KeyR', OPEN_SEA, false],
  ['.:Period', OPEN_SEA, true],
  ['ю:Period', { ...PAPER, size: 20 }, true],
] as const)('%s on %j rotates: %s', (typed, labels, rotates) =>
  expect(keysOf(typed).map((key) => isRotateKey(key, labels))).toEqual([rotates]),
);

test('no column’s letter rotates, wherever it lies on the keyboard', () => {
  for (const letters of ['latin', 'cyrillic'] as const)
    for (let size = 5; size <= 20; size++)
      for (const key of ALPHABETS[letters].slice(0, size))
        for (const code of ['KeyR', 'Period'])
          expect(isRotateKey({ key, code }, { size, letters })).toBe(false);
});
