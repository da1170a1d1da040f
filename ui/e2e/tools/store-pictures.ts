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
  ['6-sea', 'a streak', 'light'],
  ['7-voyage', 'chart under way', 'light'],
  ['8-shots', 'shot by shot', 'dark'],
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

/** The menu's picture alone. Like the icon it has no words but the name, so the other listings fall back on it. */
async function banner(): Promise<void> {
  await using phone = await openScene('menu', { size: [1024, 500] });
  await phone.run(() => {
    document.querySelectorAll('nav, .panel, header > *').forEach((part) => part.remove());
    const cover = document.querySelector<HTMLElement>('.hero');
    cover?.style.setProperty('--aside', '0px');
    cover?.style.setProperty('--scene', '290px');
    cover?.style.setProperty('--depth', '16px');
  });
  await phone.page.screenshot({ path: join(imagesOf(LISTINGS.en), 'featureGraphic.png') });
}

async function icon(): Promise<void> {
  const drawing = readFileSync(join(ROOT, 'src-tauri/icons/source/icon.svg'), 'utf8');
  const page = await (await openBrowser()).newPage({ viewport: { width: 512, height: 512 } });
  await page.setContent(
    `<!doctype html><body style="display: grid; margin: 0; background: #12395b">${drawing}`,
  );
  // Google Play wants an alpha channel in the icon, and none in the other pictures.
  const path = join(imagesOf(LISTINGS.en), 'icon.png');
  writeFileSync(path, PNG.sync.write(PNG.sync.read(await page.screenshot())));
}

await Promise.all([screenshots('en'), screenshots('nb')]);
await Promise.all([banner(), icon()]);
await closeBrowser();
