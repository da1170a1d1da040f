/** Every screen on the smallest phone in every language, and what each language loads. */
import { afterAll, describe, expect, test } from 'vitest';
import { huntTour, setClock } from '../support/hunts';
import { brokenWords, layoutFaults } from '../support/inspect';
import { closeBrowser, Phone } from '../support/phone';
import { inScene, NOT_IN_TOURS } from '../support/scenes';
import { LANGUAGES, LONG_CATALOGUE, longTexts, textsIn } from '../support/texts';
import { tour, withHistory } from '../support/tour';

afterAll(closeBrowser);

const size = [320, 568] as const;

describe.each([
  ...LANGUAGES.map((locale) => [locale, textsIn(locale), { size, locale }] as const),
  ['a language 40 % longer', longTexts, { size, catalogue: LONG_CATALOGUE }] as const,
])('in %s at 320 × 568', (_, t, setup) => {
  const look = (phone: Phone) => async (screen: string) => {
    // Where a word can have any length, to break it is the last way to fit.
    const broken = t === longTexts ? [] : await brokenWords(phone);
    expect.soft([...(await layoutFaults(phone)), ...broken], screen).toEqual([]);
  };

  test('the screens of a game fit', () =>
    Phone.with({ ...setup, prepare: withHistory }, (phone) => tour(phone, t, look(phone))));

  test('the screens of a hunt fit', () =>
    Phone.with(setup, async (phone) => {
      await setClock(phone, '2026-12-28T12:00Z');
      await huntTour(phone, t, look(phone));
    }));

  test('the other screens fit', async () => {
    for (const scene of NOT_IN_TOURS) await inScene(scene, setup, (phone) => look(phone)(scene), t);
  });
});

// Four tools then share a row that is narrower than any upright phone.
test.each(LANGUAGES)('in %s, placing fits a phone on its side', (locale) =>
  Phone.with({ size: [640, 360], locale, prepare: withHistory }, async (phone) => {
    const t = textsIn(locale);
    await phone.tap(t('menu-start'));
    await phone.enabled(t('placing-lastFleet'));
    await phone.settle();
    expect([...(await layoutFaults(phone)), ...(await brokenWords(phone))]).toEqual([]);
  }),
);
