/** Every screen at every size of window. `languages.test.ts` has the smallest in every language. */
import { afterAll, describe, expect, test } from 'vitest';
import { huntTour, setClock } from '../support/hunts';
import { axeFindings, layoutFaults } from '../support/inspect';
import { closeBrowser, Phone, SIZES } from '../support/phone';
import { textsIn } from '../support/texts';
import { tour, withHistory } from '../support/tour';

afterAll(closeBrowser);

describe.each(SIZES)('at %i × %i', (width, height) => {
  test.each([
    ['en', 'dark'],
    // The language with the longest words, and on a wide window the one with another script.
    [width < height ? 'de' : 'ru', 'light'],
  ] as const)('every screen fits and passes axe: %s, %s', (language, theme) =>
    Phone.with({ size: [width, height], options: { language, theme }, prepare: withHistory }, (phone) =>
      tour(phone, textsIn(language), async (screen) =>
        expect.soft([...(await layoutFaults(phone)), ...(await axeFindings(phone))], screen).toEqual([]),
      ),
    ),
  );
});

test.each([
  [320, 568, 'nb', 'light'],
  [640, 360, 'en', 'dark'],
  [1280, 800, 'en', 'light'],
] as const)('every screen of a hunt fits and passes axe: %i × %i, %s, %s', (width, height, language, theme) =>
  Phone.with({ size: [width, height], options: { language, theme } }, async (phone) => {
    await setClock(phone, '2026-12-28T12:00Z');
    await huntTour(phone, textsIn(language), async (screen) =>
      expect.soft([...(await layoutFaults(phone)), ...(await axeFindings(phone))], screen).toEqual([]),
    );
  }),
);

test('with text at 200 %, nothing is cut off at the side and every control can be used', () =>
  Phone.with({ options: { language: 'nb' }, prepare: withHistory }, async (phone) => {
    await phone.resize(360, 640, 2);
    await tour(phone, textsIn('nb'), async (screen) =>
      expect.soft(await layoutFaults(phone), screen).toEqual([]),
    );
  }));
