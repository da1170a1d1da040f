import { describe, expect, test } from 'vitest';
import { variablesByKey } from '../../scripts/lib/text-keys.js';
import { catalogueOf, en, LANGUAGES, textsIn } from '../e2e/support/texts';
import type { Key } from '../src/i18n/translator';

const ENGLISH = variablesByKey(catalogueOf('en'));

/** Any value will do for a variable, and 1 and 2 between them reach most wordings. */
function everyText(language: string, value: number): [Key, string][] {
  const t = textsIn(language) as (key: Key, values: object) => string;
  return [...ENGLISH].map(([key, variables]) => [
    key as Key,
    t(key as Key, Object.fromEntries(variables.map((name) => [name, value]))),
  ]);
}

describe.each(LANGUAGES)('%s', (language) => {
  test('has the keys of the English catalogue, with the same variables', () =>
    expect(variablesByKey(catalogueOf(language))).toEqual(ENGLISH));

  test('has no text that cannot be put together', () => {
    const failed = [1, 2]
      .flatMap((value) => everyText(language, value))
      .filter(([key, text]) => text === key);
    expect(failed).toEqual([]);
  });
});

test('every Bokmål text is its own', () => {
  const sameInBoth = ['OK', 'Mine', 'mine', 'mine!', '1 mine', 'Admiral', 'Start', 'Hint', 'System'];
  sameInBoth.push('Par 1', '1 under par', '1 over par');
  const english = new Map(everyText('en', 1));
  const untranslated = everyText('nb', 1).filter(
    ([key, text]) => text === english.get(key) && /\p{L}/u.test(text) && !sameInBoth.includes(text),
  );
  expect(untranslated).toEqual([]);
});

test('a name is never read as a message', () =>
  expect(en('handover-take', { name: '{ menu } $name' })).toBe('I am { menu } $name'));

test.each([
  ['menu = Menu\nmenu = Again', 'there twice'],
  ['menu = { $unclosed', 'menu = { $unclosed'],
  ['menu = { missing }', 'not there'],
])('the catalogue %j is refused with the cause', (catalogue, cause) =>
  expect(() => variablesByKey(catalogue)).toThrow(cause),
);
