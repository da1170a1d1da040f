/**
 * The built UI in Chromium with touch emulation, over the real Rust session. The page's clock stands still until a
 * test moves it, and Rust answers in no time by that clock. So a slow machine changes nothing that the page sees.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
} from 'playwright-core';
import { Bridge } from '../../../scripts/lib/bridge.js';
import { findChromium } from '../../../scripts/lib/prepare.js';
import type { Setting } from '../../src/bindings';
import { removeFolder, ROOT, scratchFolder, writeOptions } from './files';
import { GUARD_MILLISECONDS, NEXT_FRAME, Player, until, type Point, type Probe, type Stage } from './player';
import { Script, TODAY, type Play } from './script';

const CSP = JSON.parse(readFileSync(join(ROOT, 'src-tauri/tauri.conf.json'), 'utf8')).app.security.csp;

/** Stands in for Tauri. Commands go to Rust; calls to Tauri's own plugins are only noted. */
const SHELL = `window.plugins = [];
const unanswered = new Set();
window.__TAURI_INTERNALS__ = {
  transformCallback(callback) {
    let index = 0;
    window.pressBack = () => callback({ index: index++, message: { canGoBack: false } });
  },
  async invoke(command, args) {
    if (command.startsWith('plugin:')) return void plugins.push(command);
    const line = askRust(JSON.stringify({ command, args }));
    unanswered.add(line);
    const reply = JSON.parse(await line);
    unanswered.delete(line);
    if (window.lags?.[command]) await new Promise((later) => setTimeout(later, lags[command]));
    if ('Err' in reply) throw reply.Err;
    return reply.Ok;
  },
};
window.comeToRest = async () => {
  do {
    await Promise.all(unanswered);
    await ${NEXT_FRAME};
    document.getAnimations().forEach((animation) => animation.finish());
  } while (unanswered.size);
  return 'guarded' in document.body.dataset;
};`;

let browser: Promise<Browser> | undefined;

export function openBrowser(): Promise<Browser> {
  const args = ['--disable-gpu', '--disable-quic'];
  return (browser ??= chromium.launch({ executablePath: findChromium(), args }));
}

export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}

/** Leaves a text for the game, as from another app. */
export const shareTo = (folder: string, text: string): void =>
  writeFileSync(join(folder, 'phone/shared.txt'), text);

export interface PhoneSetup extends Stage {
  locale?: string;
  time?: string;
  /** Two phones that meet need one each, or they would have the same players. */
  seed?: number;
  context?: BrowserContextOptions;
  /** Stands between the page and Rust: it may change a reply, lose it, or never ask. */
  intercept?: (command: string, ask: () => Promise<string>, args: Record<string, unknown>) => Promise<string>;
}

export class Phone extends Player {
  /** Each command that the page has sent, oldest first, with its reply. Word of a touch is only counted. */
  readonly sent: { command: string; args: Record<string, unknown>; reply: string }[] = [];
  touches = 0;
  readonly #script: Script;
  readonly #errors: string[] = [];
  /** The page's next `open` is answered with the view as it is. */
  #isCatchingUp = false;
  /** What `resize` last asked for. */
  #window = '';

  private constructor(
    readonly page: Page,
    readonly folder: string,
    private bridge: Bridge,
    private readonly input: CDPSession,
  ) {
    super();
    this.#script = new Script(folder, (request) => this.bridge.ask(request));
  }

  static async open(setup: PhoneSetup = {}): Promise<Phone> {
    const { options = {}, size: [width, height] = [360, 640], locale = 'en-GB' } = setup;
    const folder = scratchFolder();
    writeOptions(folder, options);
    if (!setup.isDesktop) mkdirSync(join(folder, 'phone'));
    setup.stored?.(folder);
    const device = { viewport: { width, height }, hasTouch: true, isMobile: true, timezoneId: 'Europe/Oslo' };
    const page = await (await openBrowser()).newPage({ ...device, ...setup.context });
    const input = await page.context().newCDPSession(page);
    const phone = new Phone(page, folder, new Bridge({ folder, seed: setup.seed ?? 1, locale }), input);
    await phone.#start(setup);
    return phone;
  }

  /** Fails the test if the page has reported an error. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.close();
    await this.bridge.close();
    removeFolder(this.folder);
    if (this.#errors.length) throw new Error(this.#errors.join('\n'));
  }

  async #start({ play, intercept, time = `${TODAY}T12:00Z` }: PhoneSetup): Promise<void> {
    this.page.on('pageerror', (error) => this.#errors.push(String(error.stack)));
    this.page.on('console', (message) => message.type() === 'error' && this.#errors.push(message.text()));
    await this.page.exposeFunction('askRust', async (request: string) => {
      const { command, args } = JSON.parse(request);
      if (command === 'open' && this.#isCatchingUp) {
        this.#isCatchingUp = false;
        return JSON.stringify({ Ok: this.#script.view });
      }
      const ask = (): Promise<string> => this.bridge.ask(request);
      const reply = await (intercept?.(command, ask, args) ?? ask());
      if (command === 'touched') this.touches++;
      else this.sent.push({ command, args, reply });
      return reply;
    });
    await this.page.addInitScript(SHELL);
    await this.page.route('**/*', (route) => {
      const path = join(ROOT, 'ui/dist', new URL(route.request().url()).pathname);
      return route.fulfill({ path, headers: { 'Content-Security-Policy': CSP } });
    });
    await this.page.clock.install({ time: Date.parse(time) - 3_600_000 });
    await this.page.clock.pauseAt(time);
    if (play) await this.#play(play);
    await this.load();
  }

  /** Loads the page, and waits for the screens that it loads after the menu. */
  async load(): Promise<void> {
    const screens = this.page.waitForResponse(/screens-.*js$/, { timeout: 0 }).catch(() => undefined);
    await this.page.goto('http://localhost/index.html');
    await until('the first screen', () => this.run(() => document.querySelector('main *') !== null));
    await this.pass(GUARD_MILLISECONDS);
    if (await this.run(() => document.querySelector('.fatal') !== null)) return;
    await this.evaluate(
      `import('${(await screens)?.url()}').then(() => document.fonts.ready).then(() => null)`,
    );
    await this.until('a heading', () => this.run(() => document.querySelector('h1') !== null));
    await this.settle();
  }

  /** Kills the app, and starts it again with another `seed`. */
  async restart(seed: number): Promise<void> {
    await this.#rest();
    await this.bridge.kill();
    this.bridge = new Bridge({ folder: this.folder, seed, locale: 'en-GB' });
    await this.load();
  }

  async #play(play: Play): Promise<void> {
    await this.#script.catchUp();
    this.#script.today = await this.run(() => new Date().toLocaleDateString('sv'));
    await play(this.#script);
    this.#isCatchingUp = true;
  }

  /** Plays on behind the page's back, and has the page show what came of it. */
  async skipAhead(play: Play): Promise<void> {
    await this.#play(play);
    await this.run(() => dispatchEvent(new Event('languagechange')));
    await until('the language', () =>
      this.run((it) => document.documentElement.lang === it, this.#script.view.language),
    );
    await this.#rest();
    await this.run(() => document.fonts.ready.then(() => null));
  }

  /** Changes options without leaving the screen. */
  set(...settings: Setting[]): Promise<void> {
    return this.skipAhead((script) => script.set(...settings));
  }

  /** Waits for every reply and a frame, and ends the animations. True while the app guards against taps. */
  #rest(): Promise<unknown> {
    return this.evaluate('comeToRest()');
  }

  async pass(milliseconds: number): Promise<unknown> {
    await this.page.clock.runFor(milliseconds);
    return this.#rest();
  }

  async settle(): Promise<void> {
    while (await this.pass(GUARD_MILLISECONDS));
  }

  override until<T>(what: string, probe: Probe<T>): Promise<NonNullable<T>> {
    return until(what, probe, async () => void (await this.pass(200)));
  }

  async tapAt(x: number, y: number): Promise<void> {
    await this.page.touchscreen.tap(x, y);
    await this.#rest();
  }

  /** Puts fingers down, or moves them, or lifts them. They have rested before they lift, so nothing is flung. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: Point[]): Promise<void> {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    const timestamp = Date.now() / 1000 - (type === 'touchEnd' ? 0 : 0.2);
    await this.input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await this.#rest();
  }

  /** Puts down, moves or lifts the finger with this `id`, and leaves the others as they are. */
  async finger(id: number, type: 'touchStart' | 'touchMove' | 'touchEnd', [x, y]: Point): Promise<void> {
    await this.input.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y, id }] });
    await this.#rest();
  }

  /** From now on Rust takes so many milliseconds of the page's clock to answer each of these commands. */
  async lag(lags: Record<string, number>): Promise<void> {
    await this.run((lags) => void Object.assign(window, { lags }), lags);
  }

  /** The finger rests for `hold` milliseconds first, and stays down. */
  async slide([x, y]: Point, [toX, toY]: Point, hold = 0): Promise<void> {
    await this.settle();
    await this.touch('touchStart', [x, y]);
    await this.pass(hold);
    for (const share of [0.25, 0.5, 0.75, 1])
      await this.touch('touchMove', [x + (toX - x) * share, y + (toY - y) * share]);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key).then(() => this.#rest());
  }

  /** Tabs to each control in turn, and presses Enter on it. */
  async enter(...names: string[]): Promise<void> {
    for (const name of names) await this.tabTo(name).then(() => this.press('Enter'));
  }

  async tabTo(name: string): Promise<void> {
    await this.settle();
    await this.until(
      `the focus on ${name}`,
      async () => (await this.focused()).startsWith(name) || this.press('Tab'),
    );
  }

  /** A key of another layout: the sign that it types, and its place on a US keyboard. */
  async pressAt(key: string, code: string): Promise<void> {
    for (const type of ['keyDown', 'keyUp'] as const)
      await this.input.send('Input.dispatchKeyEvent', { type, key, code });
    await this.#rest();
  }

  /** `text` is the player's text size, where 1 is 100 %. */
  async resize(width: number, height: number, text = 1): Promise<void> {
    if (this.#window === String([width, height, text])) return;
    this.#window = String([width, height, text]);
    await this.page.setViewportSize({ width, height });
    await this.run((text) => {
      const root = document.documentElement;
      // Text grows with the window too, and the player's size comes on top of that.
      root.style.fontSize = '';
      if (text !== 1) root.style.fontSize = `${text * parseFloat(getComputedStyle(root).fontSize)}px`;
    }, text);
    await this.#rest();
  }

  /** Does what Android does when another app shares a text to the running game. */
  async receive(text: string): Promise<void> {
    shareTo(this.folder, text);
    await this.run(() => dispatchEvent(new Event('shared')));
    await this.settle();
  }

  /** What the share sheet was last given. */
  sheet(): string {
    return readFileSync(join(this.folder, 'phone/sheet.txt'), 'utf8');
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

  evaluate(expression: string): Promise<unknown> {
    return this.page.evaluate(expression);
  }
}
