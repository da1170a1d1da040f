import { expect, test } from 'vitest';
import { keepUnchanged } from './unchanged';

test('equal parts stay the objects that they were', () => {
  const old = { terms: { fleet: [3, 2] }, shots: [{ cell: 'A1' }] };
  const kept = keepUnchanged(old, { terms: { fleet: [3, 2] }, shots: [{ cell: 'A1' }, { cell: 'B2' }] });
  expect([kept.terms === old.terms, kept.shots[0] === old.shots[0], kept.shots.length]).toEqual([
    true,
    true,
    2,
  ]);
});

test.each([
  [{ a: 1, b: 2 }, { a: 1 }],
  [{ a: null }, { b: null }],
  [[], {}],
  [{ a: {} }, { a: null }],
  [[1, 2], [1]],
])('%j gives way to %j', (old, fresh) =>
  expect(keepUnchanged(old, structuredClone(fresh))).toStrictEqual(fresh),
);
