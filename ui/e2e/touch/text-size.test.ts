/** The player's text size, in each way that a phone brings it. */
import { afterAll, expect, test } from 'vitest';
import { layoutFaults } from '../support/inspect';
import { closeBrowser, type Phone } from '../support/phone';
import { inScene, SCENES, type SceneName } from '../support/scenes';

afterAll(closeBrowser);

const rootPixels = async (phone: Phone): Promise<number> => {
  await phone.nextFrame();
  return phone.run(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
};

/** Chromium lacks the font that iOS sizes, so this gives the page's gauge that font's size. */
async function asOnIos(phone: Phone, pixels: number): Promise<void> {
  await phone.run((pixels) => {
    document.querySelector<HTMLElement>('.system-text')?.style.setProperty('font-size', `${pixels}px`);
  }, pixels);
}

/** As `MainActivity.kt` sets it. */
async function asOnAndroid(phone: Phone, pixels: number): Promise<void> {
  const browser = await phone.page.context().newCDPSession(phone.page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: pixels } });
}

/** As Android's web view does if it is left to itself: the letters grow, and no length does. */
async function zoomText(phone: Phone, percent: number): Promise<void> {
  await phone.run(
    (percent) => document.documentElement.style.setProperty('text-size-adjust', `${percent}%`),
    percent,
  );
}

test.each([
  ['an iPhone', 375, 667],
  ['an iPad', 820, 1180],
])('on %s (%i × %i) the text follows the system from its smallest size up to double', (_, width, height) =>
  inScene('battle', { size: [width, height] }, async (phone) => {
    const plain = await rootPixels(phone);
    for (const [pixels, share] of [
      [14, 14 / 17],
      [17, 1],
      [23, 23 / 17],
      [33, 33 / 17],
      [53, 2],
    ]) {
      await asOnIos(phone, pixels);
      expect((await rootPixels(phone)) / plain).toBeCloseTo(share);
      expect.soft(await layoutFaults(phone), `${pixels} px`).toEqual([]);
    }
  }),
);

test('on Android the text and its boxes follow the default font size', () =>
  inScene('battle', {}, async (phone) => {
    for (const pixels of [14, 21, 32]) {
      await asOnAndroid(phone, pixels);
      expect(await rootPixels(phone)).toBe(pixels);
      expect.soft(await layoutFaults(phone), `${pixels} px`).toEqual([]);
    }
  }));

test.each(Object.keys(SCENES) as SceneName[])(
  '%s holds with text zoom, which leaves the boxes as they are',
  (scene) =>
    inScene(scene, {}, async (phone) => {
      const plain = await rootPixels(phone);
      for (const percent of [130, 200]) {
        await zoomText(phone, percent);
        expect(await rootPixels(phone)).toBeCloseTo((plain * percent) / 100);
        expect.soft(await layoutFaults(phone), `${percent} %`).toEqual([]);
      }
    }),
);
