/** The app's own faces have every sign that it writes. A player's name falls back on the system's. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSync, type Font } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../e2e/support/files';
import { catalogueOf, LANGUAGES } from '../e2e/support/texts';
import { LANGUAGES as NAMED_LANGUAGES } from '../src/bindings';
import { ALPHABETS } from '../src/board/geometry';
import { wordsOf } from './support/messages';

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const CSS = read('ui/src/styles/theme.css') + read('ui/src/styles/base.css');

const FACES = [...CSS.matchAll(/@font-face \{([^}]+)\}/g)].map(([, rule]) => ({
  family: rule.match(/font-family: (\w+)/)?.[1],
  font: openSync(join(ROOT, 'node_modules', rule.match(/url\('(.+?)'\)/)?.[1] ?? '')) as Font,
  ranges: [...rule.matchAll(/U\+(\w+)-(\w+)/g)].map(([, ...ends]) => ends.map((end) => parseInt(end, 16))),
}));

/** The signs of `text` that none of `families` has. Some captions are in capitals. */
function lacking(text: string, families: string[]): string[] {
  const isDrawn = (code: number): boolean =>
    FACES.some(
      ({ family = '', font, ranges }) =>
        families.includes(family) &&
        font.hasGlyphForCodePoint(code) &&
        (!ranges.length || ranges.some(([first, last]) => first <= code && code <= last)),
    );
  return [...new Set(text + text.toUpperCase())].filter(
    (sign) => /\S/.test(sign) && !isDrawn(sign.codePointAt(0) ?? 0),
  );
}

function datesAndNumbers(language: string): string {
  const days = Array.from({ length: 366 }, (_, day) => new Date(2028, 0, day + 1));
  const formats = (['long', 'short'] as const).map(
    (style) =>
      new Intl.DateTimeFormat(language, { weekday: style, day: 'numeric', month: style, year: 'numeric' }),
  );
  return formats.flatMap(({ format }) => days.map(format)).join('') + (12345.6).toLocaleString(language);
}

describe.each([
  ['text', /body \{\s+font:\s+\S+ ([^;]+)/],
  ['headings', /--display: ([^;]+)/],
])('the faces for %s', (_, declaration) => {
  const families = CSS.match(declaration)?.[1].split(/,\s*/) ?? [];

  test.each(LANGUAGES)('have every sign of %s', (language) =>
    expect(lacking(wordsOf(catalogueOf(language)) + datesAndNumbers(language), families)).toEqual([]),
  );

  test('have the columns, the names of the languages, and all of both Cyrillic alphabets', () => {
    const names = NAMED_LANGUAGES.map(([, name]) => name);
    expect(lacking([...names, ...Object.values(ALPHABETS), 'ёъґєії−+<>'].join(''), families)).toEqual([]);
  });

  test('are found to lack a sign that they lack', () =>
    expect(lacking('Ał船', families)).toEqual(['ł', '船', 'Ł']));
});
