/** Run by `npm run check -- spelling`. `words/` lists what is right though the dictionaries lack it. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DICTIONARIES } from '../../../scripts/lib/dictionaries.js';
import { catalogueOf, LANGUAGES } from '../../e2e/support/texts';
import { listedTexts } from '../support/listings';
import { wordsOf } from '../support/messages';

function listed(name: string): string[] {
  const path = join(import.meta.dirname, 'words', `${name}.txt`);
  return existsSync(path) ? (readFileSync(path, 'utf8').match(/\S+/g) ?? []) : [];
}

function unknownWords(language: string, text: string): string[] {
  const names = listed('names');
  const words = [...new Set(text.replaceAll('’', "'").match(/\p{L}+(['-]\p{L}+)*/gu))].filter(
    (word) => word.length > 1 && !names.includes(word),
  );
  // Some dictionaries let any word in another script pass.
  const script = new RegExp(`^[\\p{Script=${new Intl.Locale(language).maximize().script}}'-]+$`, 'u');
  const wrong = execFileSync('hunspell', ['-d', DICTIONARIES[language].name, '-i', 'utf-8', '-l'], {
    input: words.filter((word) => script.test(word)).join('\n'),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  return [...words.filter((word) => !script.test(word)), ...(wrong.match(/\S+/g) ?? [])];
}

test.each(LANGUAGES)('%s is spelt right', (language) => {
  const unknown = unknownWords(
    language,
    [wordsOf(catalogueOf(language)), ...listedTexts(language)].join('\n'),
  );
  const accepted = listed(language);
  expect(unknown.filter((word) => !accepted.includes(word)).join(' ')).toBe('');
});

test.each(LANGUAGES)('the dictionary for %s finds a slip', (language) =>
  expect(unknownWords(language, 'Flxotte флоьт флoт')).toHaveLength(3),
);
