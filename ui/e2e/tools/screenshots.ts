/** Remakes the README's picture from the real binary. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMPOSITED, Desktop } from '../support/desktop';
import { ROOT } from '../support/files';
import { closeBrowser, openBrowser } from '../support/phone';
import { reach, SCENES, type Scene } from '../support/scenes';

const SHOWN = { menu: 'light', battle: 'dark', result: 'light', 'chart under way': 'light' } as const;
const pictures: string[] = [];

for (const [name, theme] of Object.entries(SHOWN)) {
  const scene: Scene = SCENES[name as keyof typeof SHOWN];
  const options = { ...scene.options, theme, level: 'hard' } as const;
  await using app = await Desktop.open({ ...scene, options, size: [360, 640], environment: COMPOSITED });
  await reach(app, scene);
  await app.hover(1, 1);
  await sleep(3500);
  pictures.push(await app.screenshot());
}

const page = await (
  await openBrowser()
).newPage({ viewport: { width: pictures.length * 376 - 12, height: 644 } });
await page.setContent(`<body style="display: flex; gap: 14px; margin: 1px">
  ${pictures.map((png) => `<img src="data:image/png;base64,${png}" style="border: 1px solid #8888; border-radius: 20px">`).join('')}`);
await page.screenshot({ path: join(ROOT, 'docs/screens.png'), omitBackground: true });
await closeBrowser();
