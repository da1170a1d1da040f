/** The app's own catalogues, to find a control in any language. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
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
