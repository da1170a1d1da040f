/** Each language is known outside the app too. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parsePlist } from 'plist';
import { expect, test } from 'vitest';
import { DICTIONARIES } from '../../scripts/lib/dictionaries.js';
import { ROOT } from '../e2e/support/files';
import { catalogueOf, LANGUAGES } from '../e2e/support/texts';
import { LANGUAGES as IN_RUST } from '../src/bindings';
import { appStreamTexts, desktopTexts, listedTexts, storeTexts } from './support/listings';
import { wordsOf } from './support/messages';

/** The names that others sell the game under. The data that Help credits has one in its own name. */
const TRADEMARKS =
  /battleship(?!-data)|flottenmanöver|touché.coulé|hundir la flota|sänka skepp|sænke slagskibe/i;
/** As the name of one ship in the fleet, it is a plain word. */
const SHIP_CLASS = /(\[(?:battleship|fourDecker)\] )battleship$/gim;
const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

test('Android and iOS offer the languages in their own settings', () => {
  const main = 'src-tauri/gen/android/app/src/main';
  const file = read(`${main}/AndroidManifest.xml`).match(/android:localeConfig="@(.+?)"/)?.[1];
  expect(read(`${main}/res/${file}.xml`).match(/(?<=android:name=")\w+/g)).toEqual(LANGUAGES);
  expect(parsePlist(read('src-tauri/Info.plist'))).toHaveProperty('CFBundleLocalizations', LANGUAGES);
});

test('each catalogue has a dictionary, and Rust knows its language', () =>
  expect([Object.keys(DICTIONARIES), IN_RUST.map(([tag]) => tag).toSorted()]).toEqual([
    LANGUAGES,
    LANGUAGES,
  ]));

test.each(LANGUAGES)('%s has its texts for the stores, the desktop and AppStream', (language) =>
  expect([storeTexts, desktopTexts, appStreamTexts].map((texts) => texts(language).length)).toEqual([
    3, 3, 2,
  ]),
);

test.each(LANGUAGES)('%s uses no trademark', (language) =>
  expect(
    [wordsOf(catalogueOf(language).replaceAll(SHIP_CLASS, '$1ship')), ...listedTexts(language)]
      .join('\n')
      .match(TRADEMARKS)?.[0],
  ).toBeUndefined(),
);
