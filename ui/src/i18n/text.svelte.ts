/** The language in use, and how texts, numbers and lists are written in it. */
import english from './catalogues/en.ftl?raw';
import { translator, type Translate } from './translator';

/** English is always there, as the fallback. Any other catalogue is loaded when it is needed. */
const CATALOGUES = import.meta.glob<string>(['./catalogues/*.ftl', '!./catalogues/en.ftl'], {
  query: '?raw',
  import: 'default',
});

interface Wording {
  language: string;
  translate: Translate;
  tenths: Intl.NumberFormat;
  commas: Intl.ListFormat;
  and: Intl.ListFormat;
}

function wordingOf(language: string, translate: Translate): Wording {
  return {
    language,
    translate,
    tenths: new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    commas: new Intl.ListFormat(language, { type: 'unit', style: 'short' }),
    and: new Intl.ListFormat(language, { type: 'conjunction' }),
  };
}

const inEnglish = translator('en', english);
let wording = $state.raw(wordingOf('en', inEnglish));

export async function setLanguage(language: string): Promise<void> {
  if (language === wording.language) return;
  const catalogue = await CATALOGUES[`./catalogues/${language}.ftl`]?.().catch(() => undefined);
  wording = wordingOf(language, catalogue ? translator(language, catalogue, inEnglish) : inEnglish);
}

/** The system's language, for when Rust cannot be asked. */
export async function useSystemLanguage(): Promise<string> {
  const wish = navigator.language.replace(/-.*/, '').toLowerCase();
  const language = ['nn', 'no'].includes(wish) ? 'nb' : wish;
  await setLanguage(`./catalogues/${language}.ftl` in CATALOGUES ? language : 'en');
  return wording.language;
}

export function languageInUse(): string {
  return wording.language;
}

export const t: Translate = (key, ...values) => wording.translate(key, ...values);

/** Rounding never makes a chance look impossible or certain. */
export function percent(permille: number): string {
  const whole = Math.round(permille / 10);
  const number = whole === 0 && permille > 0 ? '<1' : whole === 100 && permille < 1000 ? '>99' : whole;
  return t('percent', { number });
}

/** With one decimal, and a real minus sign. */
export function decimal(value: number): string {
  return wording.tenths.format(value).replace('-', '−');
}

/** "5, 4, 3" */
export function list(items: readonly (string | number)[]): string {
  return wording.commas.format(items.map(String));
}

/** "2 ships and 1 mine" */
export function listWithAnd(items: readonly string[]): string {
  return wording.and.format(items);
}
