/** The real binary, driven by WebKitWebDriver. It needs a display and a session bus. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Options } from '../../src/bindings';
import { removeFolder, scratchFolder, TARGET, writeOptions } from './files';
import { COUNTED, Player, until } from './player';

export const BINARY = join(TARGET, 'debug/sjoslag');

/** Makes the app draw as with a graphics card, which is then emulated if there is none. */
export const COMPOSITED = { WEBKIT_DISABLE_COMPOSITING_MODE: '0' };

/** Tauri sends each command with `fetch`, to an address that ends in the command's name. */
const COUNT_REPLIES = `void ((send) => {
  window.fetch = (address, request) => ${COUNTED}(String(address).split('/').pop(), send(address, request));
})(fetch.bind(window))`;

const KEYS: Record<string, string> = {
  Tab: '\ue004',
  Enter: '\ue007',
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

export interface DesktopSetup {
  /** Without options, the app starts as on a new device. */
  options?: Partial<Options>;
  size?: readonly [number, number];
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

  constructor(private readonly setup: DesktopSetup) {
    super();
    if (setup.options) writeOptions(this.folder, setup.options);
    if (setup.user) chownSync(this.home, setup.user, setup.user);
  }

  static async with(setup: DesktopSetup, use: (desktop: Desktop) => Promise<void>): Promise<void> {
    const desktop = new Desktop(setup);
    try {
      await desktop.start();
      await use(desktop);
    } finally {
      await desktop.kill();
      removeFolder(desktop.home);
    }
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
    await until('the first screen', () => this.text('h1').catch(() => ''));
    await this.evaluate(COUNT_REPLIES);
    if (this.setup.size) await this.resize(...this.setup.size);
  }

  /** SIGKILL for the driver that this object started, the app and its web processes. */
  async kill(): Promise<void> {
    const [driver, app] = [this.#driver, this.#appId()];
    this.#driver = undefined;
    if (!driver?.pid) return;
    process.kill(-driver.pid, 'SIGKILL');
    await once(driver, 'exit');
    await until('the app to end', () => !app || !isRunning(app));
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async reload(): Promise<void> {
    await this.#send('POST', '/refresh', {});
    await until('the page', () => this.text('h1'));
    await this.evaluate(COUNT_REPLIES);
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#send('POST', '/window/rect', { width, height });
    await until('the new size', () =>
      this.run((width, height) => innerWidth === width && innerHeight === height, width, height),
    );
    // The page learns of its new size with the next frame.
    await this.nextFrame();
  }

  async hover(x: number, y: number, ...then: string[]): Promise<void> {
    const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 };
    const actions = [move, ...then.map((type) => ({ type, button: 0 }))];
    await this.#send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  tapAt(x: number, y: number): Promise<void> {
    return this.hover(x, y, 'pointerDown', 'pointerUp');
  }

  async press(...keys: string[]): Promise<void> {
    const actions = keys.flatMap((key) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    await this.#send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** WebKitWebDriver answers this only if the app is `COMPOSITED`. */
  async screenshot(path: string): Promise<void> {
    writeFileSync(path, Buffer.from(String(await this.#send('GET', '/screenshot')), 'base64'));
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
    const family = (id: string): string[] => [id, ...childrenOf(id).flatMap(family)];
    const app = this.#appId();
    if (!app) throw new Error('The app is not running.');
    return family(app);
  }

  #appId(): string | undefined {
    const driver = this.#driver?.pid;
    if (!driver) return undefined;
    return childrenOf(String(driver)).find(
      (id) =>
        isRunning(id) && unlessEnded(() => realpathSync(`/proc/${id}/exe`)) === realpathSync(this.binary),
    );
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

/** A process or a thread may end at any moment, and its files under /proc go with it. */
function unlessEnded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

const threadsOf = (id: string): string[] => unlessEnded(() => readdirSync(`/proc/${id}/task`)) ?? [];

function childrenOf(id: string): string[] {
  const lists = threadsOf(id).map((thread) =>
    unlessEnded(() => readFileSync(`/proc/${id}/task/${thread}/children`, 'utf8')),
  );
  return lists.join(' ').split(' ').filter(Boolean);
}

export function isRunning(id: string): boolean {
  const status = unlessEnded(() => readFileSync(`/proc/${id}/status`, 'utf8'));
  // A zombie's main thread can be gone while its other threads still hold files.
  return status !== undefined && (!/^State:\s+Z/m.test(status) || threadsOf(id).length > 1);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
