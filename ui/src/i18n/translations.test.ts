import { expect, test } from 'vitest';
import { en } from './en';
import { helpEn } from './help.en';
import { helpNb } from './help.nb';
import { nb } from './nb';

/** Words that really are the same in both languages. */
const SHARED = ['OK', 'Mine', 'mine', 'mine!', '1 mine', 'Admiral', 'Start', 'Hint', 'System'];

function texts(entry: unknown, path = ''): [string, string][] {
  if (typeof entry === 'function') return [[path, entry(path.endsWith('afloat') ? [2] : 1, 2, 3)]];
  if (typeof entry === 'string') return [[path, entry]];
  return Object.entries(entry as object).flatMap(([key, value]) => texts(value, `${path}.${key}`));
}

test('every English text has a Bokmål one of its own', () => {
  const [english, bokmal] = [new Map(texts([en, helpEn])), new Map(texts([nb, helpNb]))];
  expect([...bokmal.keys()].sort()).toEqual([...english.keys()].sort());
  const untranslated = [...english].filter(
    ([path, text]) => !bokmal.get(path) || (bokmal.get(path) === text && !SHARED.includes(text)),
  );
  expect(untranslated).toEqual([]);
});
