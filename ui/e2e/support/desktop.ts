/** The real binary, driven by WebKitWebDriver. It needs a display and a session bus. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder, scratchFolder, TARGET, writeOptions } from './files';
import { GUARD_MILLISECONDS, NEXT_FRAME, Player, until, type Stage } from './player';
import { childrenOf, familyOf, isRunning } from './processes';
import { Script, type Play } from './script';

export const BINARY = join(TARGET, 'debug/sjoslag');

/** Makes the app draw as with a graphics card, which is then emulated if there is none. */
export const COMPOSITED = { WEBKIT_DISABLE_COMPOSITING_MODE: '0' };

/** Tauri sends each command with `fetch`, so that is where the replies are counted. */
const COUNT_REPLIES = `void ((send) => {
  window.unanswered = 0;
  window.fetch = (...request) => (unanswered++, send(...request).finally(() => unanswered--));
})(fetch.bind(window))`;

/** All screens but the menu load after the start, and the room is empty until they have. */
const IS_LOADING = `document.querySelector('.room:not(:has(*))')`;
/** A reply may bring a new screen, and the app learns with the next frame that something has moved. */
const IS_AT_REST = `!unanswered && !${IS_LOADING} && ${NEXT_FRAME}.then(() => !unanswered)`;
const IS_STILL = `${IS_AT_REST}.then((isAtRest) => isAtRest && !('guarded' in document.body.dataset))`;

/** Without options, the app starts as on a new device. */
export interface DesktopSetup extends Stage {
  environment?: Record<string, string>;
  binary?: string;
  /** The id of another user to run as. */
  user?: number;
}

export class Desktop extends Player {
  readonly home = scratchFolder();
  readonly folder = join(this.home, '.local/share/no.sjoslag.game');
  #driver?: ChildProcess;
  #url = '';
  #lastTap = { x: NaN, y: NaN, at: 0 };

  constructor(private readonly setup: DesktopSetup) {
    super();
    if (setup.options) writeOptions(this.folder, setup.options);
    if (setup.stored) mkdirSync(this.folder, { recursive: true });
    setup.stored?.(this.folder);
    if (setup.user) chownSync(this.home, setup.user, setup.user);
  }

  static async open(setup: DesktopSetup = {}): Promise<Desktop> {
    const desktop = new Desktop(setup);
    const started = desktop.start().then(() => setup.play && desktop.skipAhead(setup.play));
    // A start that fails must not leave the app running.
    await started.catch((error) => desktop.kill().then(() => Promise.reject(error)));
    return desktop;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.kill();
    removeFolder(this.home);
  }

  get binary(): string {
    return this.setup.binary ?? BINARY;
  }

  get environment(): NodeJS.ProcessEnv {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(XDG_\w+_HOME|LANG|LANGUAGE|LC_\w+)$/.test(name),
    );
    return {
      ...Object.fromEntries(inherited),
      HOME: this.home,
      LANG: 'C.UTF-8',
      NO_AT_BRIDGE: '1',
      ...this.setup.environment,
    };
  }

  async start(): Promise<void> {
    const port = await freePort();
    const env = { ...this.environment, TAURI_WEBVIEW_AUTOMATION: 'true' };
    this.#driver = spawn('WebKitWebDriver', [`--port=${port}`], {
      env,
      cwd: this.home,
      stdio: 'ignore',
      detached: true,
      uid: this.setup.user,
      gid: this.setup.user,
    });
    this.#url = `http://127.0.0.1:${port}`;
    await until('the driver', () => this.#send('GET', '/status').catch(() => undefined));
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: this.binary } };
    const session = await this.#send('POST', '/session', { capabilities: { alwaysMatch } });
    this.#url += `/session/${(session as { sessionId: string }).sessionId}`;
    await this.#awaitPage();
    if (this.setup.size) await this.resize(...this.setup.size);
  }

  /** SIGKILL for the driver that this object started, the app and its web processes. */
  async kill(): Promise<void> {
    const driver = this.#driver;
    this.#driver = undefined;
    if (!driver?.pid) return;
    const started = familyOf(String(driver.pid));
    process.kill(-driver.pid, 'SIGKILL');
    await once(driver, 'exit');
    await until('the app to end', () => !started.some(isRunning));
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Plays on behind the page's back, and loads the page anew. */
  async skipAhead(play: Play): Promise<void> {
    const script = new Script(this.folder, async (request) => {
      const { command, args } = JSON.parse(request);
      return JSON.stringify(await this.invoke(command, args));
    });
    script.today = new Date().toLocaleDateString('sv');
    await script.catchUp();
    await play(script);
    await this.#send('POST', '/refresh', {});
    await this.#awaitPage();
  }

  async #awaitPage(): Promise<void> {
    await until('the first screen', () => this.text('h1').catch(() => ''));
    await this.evaluate(COUNT_REPLIES);
  }

  async settle(): Promise<void> {
    await until('a still screen', () => this.evaluate(IS_STILL));
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#send('POST', '/window/rect', { width, height });
    await until('the new size', () =>
      this.run((width, height) => innerWidth === width && innerHeight === height, width, height),
    );
    // The page learns of its new size with the next frame.
    await this.evaluate(NEXT_FRAME);
  }

  async hover(x: number, y: number, ...then: string[]): Promise<void> {
    const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 };
    const actions = [move, ...then.map((type) => ({ type, button: 0 }))];
    await this.#send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** A click in the place of the last one waits until it is no double click. */
  async tapAt(x: number, y: number): Promise<void> {
    const last = this.#lastTap;
    if (Math.hypot(x - last.x, y - last.y) < 24) await sleep(last.at + GUARD_MILLISECONDS - Date.now());
    await this.hover(x, y, 'pointerDown', 'pointerUp');
    this.#lastTap = { x, y, at: Date.now() };
    await until('the reply', () => this.evaluate(IS_AT_REST));
  }

  /** A PNG in Base64. WebKitWebDriver answers this only if the app is `COMPOSITED`. */
  async screenshot(): Promise<string> {
    return String(await this.#send('GET', '/screenshot'));
  }

  evaluate(expression: string): Promise<unknown> {
    return this.#send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  }

  /** Sends a command as the page would, and gives the reply as the bridge would. */
  invoke(command: string, args: object): Promise<object> {
    const call = `__TAURI_INTERNALS__.invoke(...${JSON.stringify([command, args])})`;
    return this.evaluate(`${call}.then((Ok) => ({ Ok }), (Err) => ({ Err }))`) as Promise<object>;
  }

  /** The ids of the app and of its web processes. */
  processes(): string[] {
    return childrenOf(String(this.#driver?.pid)).flatMap(familyOf);
  }

  async #send(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(this.#url + path, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
