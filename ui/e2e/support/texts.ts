/** The app's own catalogues, to find a control in any language. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, serialize, TextElement, Visitor } from '@fluent/syntax';
import { variablesByKey } from '../../../scripts/lib/text-keys.js';
import { translator, type Translate } from '../../src/i18n/translator';
import { ROOT } from './files';

const CATALOGUES = join(ROOT, 'ui/src/i18n/catalogues');

export const LANGUAGES = readdirSync(CATALOGUES)
  .filter((file) => file.endsWith('.ftl'))
  .map((file) => basename(file, '.ftl'));

export const catalogueOf = (language: string): string =>
  readFileSync(join(CATALOGUES, `${language}.ftl`), 'utf8');

export const textsIn = (language: string): Translate => translator(language, catalogueOf(language));

export const en = textsIn('en');

const PLAIN_KEYS = [...variablesByKey(catalogueOf('en'))].flatMap(([key, { length }]) => (length ? [] : key));

/** What the control with an `english` name is called in another language. */
export const nameIn = (t: Translate, english: string): string =>
  t(PLAIN_KEYS.find((key) => en(key as 'menu') === english) as 'menu');

/** Lengthens each word by 40 % of itself and of the signs after it, with its own letters. */
class Lengthener extends Visitor {
  visitTextElement(text: TextElement): void {
    text.value = text.value.replace(/(\P{L}*)(\p{L}+)(\P{L}*)/gu, (whole, before, word: string, after) => {
      const more = word.toLowerCase().repeat(whole.length);
      return before + word + more.slice(0, Math.ceil(0.4 * whole.length)) + after;
    });
  }
}

/** A made-up language, whose every text is at least 40 % longer than the English. */
export function longCatalogue(): string {
  const resource = parse(catalogueOf('en'), { withSpans: false });
  new Lengthener().visit(resource);
  return serialize(resource, {});
}
