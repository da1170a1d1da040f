/** What is said of the game outside the app, by language. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../e2e/support/files';

const STORES = 'fastlane/metadata/android';
const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const found = (path: string, pattern: string): string[] =>
  [...read(path).matchAll(new RegExp(pattern, 'gm'))].map(([, text]) => text);

/** The title, the short description and the full one. The stores call Bokmål `no`. */
export function storeTexts(language: string): string[] {
  const listings = readdirSync(join(ROOT, STORES)).filter(
    (name) => name.split('-')[0] === language.replace('nb', 'no'),
  );
  return listings.flatMap((listing) =>
    ['title', 'short_description', 'full_description'].map((name) =>
      read(`${STORES}/${listing}/${name}.txt`).replace(/<\/?b>/g, ''),
    ),
  );
}

/** The generic name, the comment and the keywords. */
export function desktopTexts(language: string): string[] {
  const tag = language === 'en' ? '' : `\\[${language}\\]`;
  return found('src-tauri/linux/sjoslag.desktop', `^(?:GenericName|Comment|Keywords)${tag}=(.+)`);
}

/** The summary and the description. */
export function appStreamTexts(language: string): string[] {
  const tag = language === 'en' ? '' : ` xml:lang="${language}"`;
  return found('src-tauri/linux/no.sjoslag.game.metainfo.xml', `<(?:summary|p)${tag}>(.+)</`);
}

export const listedTexts = (language: string): string[] =>
  [storeTexts, desktopTexts, appStreamTexts].flatMap((texts) => texts(language));
