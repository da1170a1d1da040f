/**
 * Remakes the stores' pictures. The screenshots are of the real session in Chromium, which is what Android's
 * web view is.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { removeFolder, ROOT } from '../support/files';
import { closeBrowser, openBrowser } from '../support/phone';
import { openScene, type SceneName } from '../support/scenes';

/** The stores' names for the app's languages. */
const LISTINGS = { en: 'en-US', nb: 'no-NO' } as const;
const SHOWN: [file: string, SceneName, 'light' | 'dark'][] = [
  ['1-battle', 'battle', 'dark'],
  ['2-menu', 'menu', 'light'],
  ['3-placing', 'placing', 'light'],
  ['4-table', 'table', 'light'],
  ['5-won', 'result', 'light'],
  ['6-shots', 'shot by shot', 'dark'],
];
const imagesOf = (listing: string): string => join(ROOT, 'fastlane/metadata/android', listing, 'images');

async function screenshots(language: keyof typeof LISTINGS): Promise<void> {
  const folder = join(imagesOf(LISTINGS[language]), 'phoneScreenshots');
  removeFolder(folder);
  mkdirSync(folder, { recursive: true });
  for (const [file, scene, theme] of SHOWN) {
    await using phone = await openScene(scene, {
      options: { theme, level: 'hard' },
      context: { deviceScaleFactor: 3 },
    });
    await phone.set({ language });
    await phone.page.screenshot({ path: join(folder, `${file}.png`) });
  }
}

/** Neither has words but the name, so the other listings fall back on these. */
async function iconAndBanner(): Promise<void> {
  const icon = readFileSync(join(ROOT, 'src-tauri/icons/source/icon.svg'), 'utf8');
  const typeface = join(ROOT, 'node_modules/@fontsource/fraunces/files/fraunces-latin-700-normal.woff2');
  const style = `<style>
    @font-face { font-family: Fraunces; src: url(data:font/woff2;base64,${readFileSync(typeface, 'base64')}) }
    body { display: flex; align-items: center; justify-content: center; height: 100vh; margin: 0 }
    body { background: #12395b; color: #f6f0e1; font: 140px Fraunces }
  </style>`;
  const page = await (await openBrowser()).newPage();
  for (const [name, width, height, body] of [
    ['icon', 512, 512, icon],
    [
      'featureGraphic',
      1024,
      500,
      `<div style="width: 340px">${icon}</div><p style="margin: 0 40px 0 0">Sjøslag</p>`,
    ],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.setContent(`<!doctype html>${style}${body}`);
    await page.evaluate('document.fonts.ready');
    await page.screenshot({ path: join(imagesOf(LISTINGS.en), `${name}.png`) });
  }
  // Google Play wants an alpha channel in the icon, and none in the other pictures.
  const path = join(imagesOf(LISTINGS.en), 'icon.png');
  writeFileSync(path, PNG.sync.write(PNG.sync.read(readFileSync(path))));
}

await Promise.all([screenshots('en'), screenshots('nb')]);
await iconAndBanner();
await closeBrowser();
