import { MessageReference } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { variablesByKey } from '../../scripts/lib/text-keys.js';
import { catalogueOf, en, LANGUAGES, longCatalogue, textsIn } from '../e2e/support/texts';
import { translator, type Key, type Translate } from '../src/i18n/translator';
import { choiceFaults, messagesOf, nodesIn } from './support/messages';

const ENGLISH = variablesByKey(catalogueOf('en'));

/** Any value will do for a variable, and 1 and 2 between them reach most wordings. */
function everyText(texts: Translate, value: number | string): [Key, string][] {
  const t = texts as (key: Key, values: object) => string;
  return [...ENGLISH].map(([key, variables]) => [
    key as Key,
    t(key as Key, Object.fromEntries(variables.map((name) => [name, value]))),
  ]);
}

describe.each(LANGUAGES)('%s', (language) => {
  test('has the keys of the English catalogue, with the same variables', () =>
    expect(variablesByKey(catalogueOf(language))).toEqual(ENGLISH));

  test('has each plural form of its language, and each wording of the English', () =>
    expect(choiceFaults(language, catalogueOf(language), catalogueOf('en'))).toEqual([]));

  test('has no text that cannot be put together', () => {
    const failed = [1, 2]
      .flatMap((value) => everyText(textsIn(language), value))
      .filter(([key, text]) => text === key);
    expect(failed).toEqual([]);
  });

  test('has no sentence left in English', () => {
    const english = new Map(language === 'en' ? [] : everyText(en, 2));
    const left = everyText(textsIn(language), 2).filter(
      ([key, text]) => text === english.get(key) && /\p{L}{2} \p{L}/u.test(text) && !/ par$/.test(text),
    );
    expect(left).toEqual([]);
  });

  test('has at most 800 words of Help', () => {
    const help = everyText(textsIn(language), 2).filter(([key]) =>
      /^help-(?!.*-desktop)|^cellStates-/.test(key),
    );
    expect(help.flatMap(([, text]) => text.match(/\S*[\p{L}\d]\S*/gu)).length).toBeLessThanOrEqual(800);
  });

  test('gives each animal at least two short lines for each occasion, and no line twice', () => {
    const topics = everyText(textsIn(language), 2).filter(([key]) => key.startsWith('remarks-'));
    const lines = topics.flatMap(([, text]) => text.split('\n'));
    expect([topics.length, topics.filter(([, text]) => !text.includes('\n'))]).toEqual([32, []]);
    expect(lines.filter((line, at) => line.length > 34 || lines.indexOf(line) < at)).toEqual([]);
  });

  test('names the same controls in Help as the English, in as many paragraphs', () => {
    const help = (language: string) =>
      [...messagesOf(catalogueOf(language))].filter(([key]) => key.startsWith('help-'));
    const named = (language: string) =>
      new Set(
        help(language).flatMap(([, message]) => nodesIn(message, MessageReference).map(({ id }) => id.name)),
      );
    const paragraphs = (t: Translate) =>
      everyText(t, 2).map(([key, text]) => [key, text.split('\n\n').length]);
    expect(named(language)).toEqual(named('en'));
    expect(paragraphs(textsIn(language))).toEqual(paragraphs(en));
  });
});

test('Russian has the words and the plurals that its players use', () => {
  const t = textsIn('ru');
  expect([
    t('battle-answers-miss'),
    t('battle-answers-hit'),
    t('battle-shipSunk', { ship: 'patrolBoat' }),
  ]).toEqual(['мимо.', 'ранил!', 'убил! Однопалубный.']);
  // «Меткий» is said of a shot that hits, and a well aimed one may miss.
  expect(catalogueOf('ru')).not.toMatch(/метк(?:им|их)/);
  expect([1, 3, 11, 21, 44].map((shots) => t('shots', { shots })).join(', ')).toBe(
    '1 выстрел, 3 выстрела, 11 выстрелов, 21 выстрел, 44 выстрела',
  );
});

test('on a desktop no text speaks of a tap, and on a phone none of a click', () => {
  const saying = (word: RegExp, isOnDesktop: boolean) =>
    everyText(
      translator('en', catalogueOf('en'), () => isOnDesktop),
      2,
    ).filter(([key, text]) => !key.endsWith('-desktop') && word.test(text));
  expect([saying(/\btap/i, true), saying(/\bclick/i, false)]).toEqual([[], []]);
});

test('each text of the made-up language is at least 40 % longer than the English', () => {
  const english = new Map(everyText(en, ''));
  const letters = (text = ''): number => text.replace(/\P{L}/gu, '').length;
  const short = everyText(translator('en', longCatalogue()), '').filter(
    ([key, text]) => letters(text) < 1.4 * letters(english.get(key)),
  );
  expect(short).toEqual([]);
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

test.each([
  [/ +\[few\] \{ \$shots \} выстрела\n/, '', 'shots lacks the form [few]'],
  ['[one] { $shots } выстрел\n', '[one] один выстрел\n', 'shots lacks $shots in [one]'],
  [/^shots =\n(.+\n)+?.+}\n(?! )/m, 'shots = { $shots } выстрелов\n', 'shots lacks its plural forms'],
  ['[few] { $name }: { $hits }', '[few] { $hits }', 'finished-hitsOf lacks $name in [few]'],
  [/ +\[you\] Вы сдались.\n/, '', 'finished-gaveUp lacks the wording [you]'],
  ['Ваших попаданий: { $hits }', 'Ваших попаданий:', 'finished-margin lacks $hits in [you]'],
])('Russian with %s spoilt is found out', (whole, spoilt, fault) =>
  expect(
    choiceFaults(
      'ru',
      catalogueOf('ru').replace(whole, () => spoilt),
      catalogueOf('en'),
    ),
  ).toEqual([fault]),
);
