import { afterEach, expect, test, vi } from 'vitest';
import { dayText } from './dates';
import {
  decimal,
  isolated,
  languageInUse,
  list,
  listWithAnd,
  percent,
  setLanguage,
  t,
  useSystemLanguage,
} from './text.svelte';
import { translator } from './translator';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['nb', '1 skudd | 1\u00a0200 skudd | −0,5 | 44,0 | 5, 4, 3 | a og b'],
  ['en', '1 shot | 1,200 shots | −0.5 | 44.0 | 5, 4, 3 | a and b'],
  ['de', '1 Schuss | 1.200 Schüsse | −0,5 | 44,0 | 5, 4, 3 | a und b'],
  ['ru', '1 выстрел | 1\u00a0200 выстрелов | −0,5 | 44,0 | 5, 4, 3 | a и b'],
])('plurals, numbers and lists follow the language: %s', async (language, expected) => {
  await setLanguage(language);
  const shots = [1, 1200].map((shots) => t('shots', { shots }));
  expect([...shots, decimal(-0.5), decimal(44), list([5, 4, 3]), listWithAnd(['a', 'b'])].join(' | ')).toBe(
    expected,
  );
});

test('only what is certain is shown as 0 or 100 %', async () => {
  await setLanguage('en');
  expect([0, 4, 5, 994, 999, 1000].map(percent)).toEqual(
    ['0', '<1', '1', '99', '>99', '100'].map((number) => `${number}\u00a0%`),
  );
});

test('a language without a catalogue gets English', async () => {
  await setLanguage('fr');
  await setLanguage('tlh');
  expect([t('settings'), languageInUse()]).toEqual(['Settings', 'en']);
});

test('the language that was asked for last holds, whichever loads first', async () => {
  await Promise.all([setLanguage('tlh'), setLanguage('de')]);
  expect(languageInUse()).toBe('de');
});

test.each([
  [['pl-PL', 'es-419', 'en'], 'es'],
  [['nn-NO'], 'nb'],
  [['C'], 'en'],
])('without Rust, the system’s %j gives %s', async (languages, language) => {
  vi.stubGlobal('navigator', { languages });
  await useSystemLanguage();
  expect(languageInUse()).toBe(language);
});

test('a date has the order of the system’s region, if the system has the language', async () => {
  vi.stubGlobal('navigator', { languages: ['en-US@posix', 'nl-NL', 'en-GB'] });
  await setLanguage('en');
  expect(dayText('2028-02-29', 'withYear')).toBe('29 February 2028');
  await setLanguage('de');
  expect(dayText('2028-02-29', 'withYear')).toBe('29. Februar 2028');
});

test('only a name that runs from right to left is isolated', () =>
  expect(['Blå', '船', 'כחול', 'أزرق'].map(isolated)).toEqual([
    'Blå',
    '船',
    '\u2068כחול\u2069',
    '\u2068أزرق\u2069',
  ]));

test('a text that is missing or broken shows its key', () => {
  const russian = translator('ru', 'menu = Меню\nplayer = Игрок { $misspelt }');
  expect([russian('menu'), russian('player', { number: 2 }), russian('help')]).toEqual([
    'Меню',
    'player',
    'help',
  ]);
});
