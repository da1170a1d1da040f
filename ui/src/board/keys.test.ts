import { expect, test } from 'vitest';
import { cellAt, spotOf } from './geometry';
import { Keys } from './keys';

function after(typed: string[], size = 10, pause = 100): string {
  const keys = new Keys();
  const { row, column } = typed.reduce(
    (spot, key, at) => keys.move(key, at * pause, spot, size) ?? spot,
    spotOf('C3'),
  );
  return cellAt(row, column);
}

test.each([
  ['e7', 'E7'],
  ['E 7', 'E7'],
  ['j10', 'J10'],
  ['д7', 'E7'],
  ['e7a1', 'A1'],
  ['z0', 'C3'],
])('typing %s goes to %s', (typed, cell) => expect(after([...typed])).toBe(cell));

test('a row has two digits only on a board that big, and without a pause', () => {
  expect([after([...'a12'], 20), after([...'a12'], 10), after([...'a12'], 20, 5000)]).toEqual([
    'A12',
    'A2',
    'A2',
  ]);
});

test('arrows stop at the edge', () =>
  expect(after(['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight'])).toBe('D1'));
