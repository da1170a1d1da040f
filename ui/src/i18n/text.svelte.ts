/** The language in use, and how texts, numbers and lists are written in it. */
import { translator, type Translate } from './translator';

/** Only the catalogue in use is loaded. */
const CATALOGUES = import.meta.glob<string>('./catalogues/*.ftl', { query: '?raw', import: 'default' });
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const [ISOLATE, END_ISOLATE] = [String.fromCharCode(0x2068), String.fromCharCode(0x2069)];

interface Wording {
  language: string;
  translate: Translate;
  tenths: Intl.NumberFormat;
  and: Intl.ListFormat;
}

function wordingOf(language: string, catalogue: string): Wording {
  return {
    language,
    translate: translator(language, catalogue, () => isOnDesktop),
    tenths: new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    and: new Intl.ListFormat(language, { type: 'conjunction' }),
  };
}

let isOnDesktop = false;
let wording = $state.raw(wordingOf('en', ''));
let wish: { language: string; loaded: Promise<void> } | undefined;

/** A catalogue that cannot be loaded gives way to English. */
async function load(language: string): Promise<Wording> {
  const catalogue = await CATALOGUES[`./catalogues/${language}.ftl`]?.().catch(() => undefined);
  return catalogue || language === 'en' ? wordingOf(language, catalogue ?? '') : load('en');
}

export function setLanguage(language: string): Promise<void> {
  if (language !== wish?.language) {
    const loaded = load(language).then((found) => {
      if (language === wish?.language) wording = found;
    });
    wish = { language, loaded };
  }
  return wish.loaded;
}

/** A desktop's texts speak of clicks, and a phone's of taps. */
export function setDevice(isOnPhone: boolean): void {
  isOnDesktop = !isOnPhone;
}

/** The first of the system's languages that there is a catalogue for, for when Rust cannot be asked. */
export function useSystemLanguage(): Promise<void> {
  const wishes = navigator.languages.map((tag) => languageOf(tag).replace(/^n[no]$/, 'nb'));
  return setLanguage(wishes.find((language) => `./catalogues/${language}.ftl` in CATALOGUES) ?? 'en');
}

export function languageOf(tag: string): string {
  return tag.replace(/[-_].*/, '').toLowerCase();
}

export function languageInUse(): string {
  return wording.language;
}

export const t: Translate = (key, ...values) => wording.translate(key, ...values);

/** A name that is written from right to left must not turn the words and numbers around it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? ISOLATE + name + END_ISOLATE : name;
}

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

/** "5, 4, 3". `Intl` has no such list: it leaves out the commas in Russian, and adds "und" in German. */
export function list(items: readonly (string | number)[]): string {
  return items.join(', ');
}

/** "2 ships and 1 mine" */
export function listWithAnd(items: readonly string[]): string {
  return wording.and.format(items);
}
