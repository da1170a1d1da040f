/** What `npm run dev` serves. */
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import { rustSession } from '../../../scripts/lib/rust-session.js';
import { removeFolder, ROOT, scratchFolder } from '../support/files';
import { openBrowser } from '../support/phone';
import { until } from '../support/player';

test('the UI runs from its source, over a session that outlives a reload', async () => {
  const folder = scratchFolder();
  const server = await createServer({
    configFile: join(ROOT, 'vite.config.ts'),
    plugins: [rustSession(folder)],
    logLevel: 'error',
  });
  try {
    await server.listen();
    const page = await (await openBrowser()).newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    // The names of the buttons follow the system's language.
    for (const control of ['.menu .bar .main', '[data-cell="B2"]']) {
      await page.locator(control).waitFor();
      await until('the guard', () => page.evaluate('!("guarded" in document.body.dataset)'));
      await page.locator(control).click();
    }
    await expect.poll(() => page.locator('.chart .afloat > .hull').count()).toBe(1);
    await page.reload();
    await expect.poll(() => page.locator('.chart .afloat > .hull').count()).toBe(1);
  } finally {
    await server.close();
    removeFolder(folder);
  }
});
