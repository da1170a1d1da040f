/** The built UI in Chromium with touch emulation, talking to the real Rust session through `sjoslag-bridge`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
} from 'playwright-core';
import { Bridge } from '../../../scripts/lib/bridge.js';
import { findChromium } from '../../../scripts/lib/prepare.js';
import type { Options } from '../../src/bindings';
import { removeFolder, ROOT, scratchFolder, writeOptions } from './files';
import { COUNTED, DOUBLE_TAP_MILLISECONDS, middle, Player, until, type Box } from './player';

export const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [768, 1024],
  [1280, 800],
] as const;

const CSP = JSON.parse(readFileSync(join(ROOT, 'src-tauri/tauri.conf.json'), 'utf8')).app.security.csp;

/** Stands in for Tauri. Commands go to Rust; calls to the phone's own plugins are only noted. */
const SHELL = `window.plugins = [];
window.unanswered = 0;
window.__TAURI_INTERNALS__ = {
  transformCallback(callback) {
    let index = 0;
    window.pressBack = () => callback({ index: index++, message: { canGoBack: false } });
  },
  async invoke(command, args) {
    if (command.startsWith('plugin:')) return void plugins.push(command);
    unanswered++;
    const reply = JSON.parse(await ${COUNTED}(command, askRust(JSON.stringify({ command, args }))));
    unanswered--;
    if ('Err' in reply) throw reply.Err;
    return reply.Ok;
  },
};`;

let browser: Promise<Browser> | undefined;

export function openBrowser(): Promise<Browser> {
  return (browser ??= chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  }));
}

export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}

export interface PhoneSetup {
  options?: Partial<Options>;
  size?: readonly [number, number];
  locale?: string;
  /** Is served in the place of the English one. */
  catalogue?: string;
  seed?: number;
  context?: BrowserContextOptions;
  /** Runs before the session opens its folder. */
  prepare?: (folder: string) => void;
  /** Stands between the page and Rust: it may change a reply, lose it, or never ask. */
  intercept?: (command: string, ask: () => Promise<string>, args: Record<string, unknown>) => Promise<string>;
}

type Point = [number, number];

export class Phone extends Player {
  #isClockStopped = false;

  private constructor(
    readonly page: Page,
    readonly folder: string,
    /** Every reply from Rust, oldest first. */
    readonly replies: string[],
    private readonly input: CDPSession,
  ) {
    super();
  }

  /** Opens the app for `use`, and fails if the page reported an error meanwhile. */
  static async with(setup: PhoneSetup, use: (phone: Phone) => Promise<void>): Promise<void> {
    const { options = {}, size: [width, height] = [360, 640], locale = 'en-GB', seed = 1 } = setup;
    const folder = scratchFolder();
    writeOptions(folder, options);
    setup.prepare?.(folder);
    const bridge = new Bridge({ folder, seed, locale });
    const context = await (
      await openBrowser()
    ).newContext({ viewport: { width, height }, hasTouch: true, isMobile: true, ...setup.context });
    try {
      const [page, replies, errors] = [await context.newPage(), [] as string[], [] as string[]];
      page.on('pageerror', (error) => errors.push(String(error.stack)));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.exposeFunction('askRust', async (request: string) => {
        const ask = (): Promise<string> => bridge.ask(request);
        const { command, args } = JSON.parse(request);
        const reply = await (setup.intercept?.(command, ask, args) ?? ask());
        replies.push(reply);
        return reply;
      });
      await page.addInitScript(SHELL);
      await page.route('**/*', (route) => {
        const path = join(ROOT, 'ui/dist', new URL(route.request().url()).pathname);
        return route.fulfill({ path, headers: { 'Content-Security-Policy': CSP } });
      });
      if (setup.catalogue) {
        const body = `export default ${JSON.stringify(setup.catalogue)}`;
        await page.route('**/assets/en-*.js', (route) =>
          route.fulfill({ body, contentType: 'text/javascript' }),
        );
      }
      await page.goto('http://localhost/index.html');
      await page.waitForSelector('h1');
      await use(new Phone(page, folder, replies, await context.newCDPSession(page)));
      if (errors.length) throw new Error(errors.join('\n'));
    } finally {
      await context.close();
      await bridge.close();
      removeFolder(folder);
    }
  }

  tapAt(x: number, y: number): Promise<void> {
    return this.page.touchscreen.tap(x, y);
  }

  /** From now on the page's time moves only with `pass`, and by a guard's length before each `tap`. */
  async stopClock(): Promise<void> {
    // The screens beyond the menu and the other languages load in real time, so they must be there first.
    await until('the screens', () =>
      this.run(() => performance.getEntriesByType('resource').some(({ name }) => /screens.*js$/.test(name))),
    );
    for (const script of readdirSync(join(ROOT, 'ui/dist/assets')).filter((name) => name.endsWith('.js')))
      await this.evaluate(`import('/assets/${script}').then(() => null)`);
    // A guard that is closed now, as after news at the start, would open in real time.
    await this.settle();
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 60_000);
    this.#isClockStopped = true;
  }

  /** Moves the stopped clock. Rust answers in no time. */
  async pass(milliseconds: number): Promise<void> {
    const answered = () =>
      until('Rust', async () => !(await this.evaluate('unanswered')), { longestPause: 10 });
    await answered();
    await this.page.clock.runFor(milliseconds);
    await answered();
  }

  override async tapOnce(find: () => Promise<Box>): Promise<void> {
    if (!this.#isClockStopped) return super.tapOnce(find);
    await this.pass(DOUBLE_TAP_MILLISECONDS);
    await this.tapAt(...middle(await find()));
    await this.pass(0);
  }

  /** `text` is the player's text size, where 1 is 100 %. */
  async resize(width: number, height: number, text = 1): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await this.run((text) => {
      const root = document.documentElement;
      // Text grows with the window too, and the player's size comes on top of that.
      root.style.fontSize = '';
      if (text !== 1) root.style.fontSize = `${text * parseFloat(getComputedStyle(root).fontSize)}px`;
    }, text);
    await this.nextFrame();
  }

  /** Sends the app to the background, and gives how many boards are left a moment later. */
  hide(): Promise<number> {
    return this.run(async () => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      await Promise.resolve();
      return document.querySelectorAll('.chart').length;
    });
  }

  /** Puts fingers down, or moves them. */
  async touch(type: 'touchStart' | 'touchMove', ...fingers: Point[]): Promise<void> {
    if (type === 'touchStart' && !this.#isClockStopped) await this.settle();
    await this.input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
    await sleep(30);
  }

  /** The finger rests for `hold` milliseconds first, and stays down. */
  async slide(from: Point, to: Point, hold = 0): Promise<void> {
    await this.touch('touchStart', from);
    await sleep(hold);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await this.touch('touchMove', [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
      ]);
    }
  }

  async lift(): Promise<void> {
    await this.input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A key of another layout: the sign that it types, and its place on a US keyboard. */
  async pressAt(key: string, code: string): Promise<void> {
    for (const type of ['keyDown', 'keyUp'] as const)
      await this.input.send('Input.dispatchKeyEvent', { type, key, code });
  }

  async screenshot(path: string): Promise<void> {
    await this.page.screenshot({ path, animations: 'disabled' });
  }

  evaluate(expression: string): Promise<unknown> {
    return this.page.evaluate(expression);
  }
}
