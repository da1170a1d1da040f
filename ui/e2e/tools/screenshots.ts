/** Remakes the README's picture from the real binary. Run by `npm run screenshots`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMPOSITED, Desktop } from '../support/desktop';
import { removeFolder, ROOT, scratchFolder } from '../support/files';
import { closeBrowser, openBrowser } from '../support/phone';
import { en } from '../support/texts';
import { tour, withHistory } from '../support/tour';

const SHOWN = { menu: 'light', battle: 'dark', won: 'light', review: 'light' };
const folder = scratchFolder();

for (const theme of ['light', 'dark'] as const) {
  const options = { theme, level: 'hard' } as const;
  await Desktop.with({ options, size: [360, 640], environment: COMPOSITED }, async (app) => {
    withHistory(app.folder);
    await app.reload();
    await tour(app, en, async (screen) => {
      if (!(screen in SHOWN)) return;
      await app.hover(1, 1);
      await sleep(3500);
      await app.screenshot(join(folder, `${screen}-${theme}.png`));
    });
  });
}

const pictures = Object.entries(SHOWN).map(([screen, theme]) =>
  readFileSync(join(folder, `${screen}-${theme}.png`), 'base64'),
);
const page = await (
  await openBrowser()
).newPage({ viewport: { width: pictures.length * 376 - 12, height: 644 } });
await page.setContent(`<body style="display: flex; gap: 14px; margin: 1px">
  ${pictures.map((png) => `<img src="data:image/png;base64,${png}" style="border: 1px solid #8888; border-radius: 20px">`).join('')}`);
await page.screenshot({ path: join(ROOT, 'docs/screens.png'), omitBackground: true });
await closeBrowser();
removeFolder(folder);
