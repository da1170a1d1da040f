/** The app's own catalogues, to find a control in any language. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, serialize, TextElement, Visitor } from '@fluent/syntax';
import { PRESETS } from '../../src/bindings';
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

export const PRESET_NAMES = PRESETS.map(([preset]) => en(`presets-${preset}-name`));

/** Lengthens each word by 40 % of itself and of the signs after it, with its own letters. */
class Lengthener extends Visitor {
  visitTextElement(text: TextElement): void {
    text.value = text.value.replace(/(\P{L}*)(\p{L}+)(\P{L}*)/gu, (whole, before, word: string, after) => {
      const more = word.toLowerCase().repeat(whole.length);
      return before + word + more.slice(0, Math.ceil(0.4 * whole.length)) + after;
    });
  }
}

function lengthened(catalogue: string): string {
  const resource = parse(catalogue, { withSpans: false });
  new Lengthener().visit(resource);
  return serialize(resource, {});
}

/** A made-up language, whose every text is at least 40 % longer than the English. */
export const LONG_CATALOGUE = lengthened(catalogueOf('en'));
export const longTexts = translator('en', LONG_CATALOGUE);
