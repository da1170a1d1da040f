// A Vite plugin that answers the UI's commands from a real session, and rebuilds it when its source changes.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { Bridge } from './bridge.js';
import { ROOT } from './run.js';

export const BUILD_BRIDGE = ['build', '--package', 'sjoslag-bridge'];
const CRATES = join(ROOT, 'src-tauri/crates');

/**
 * The session keeps its files in `folder`, so a game outlives a rebuild.
 * @type {(folder: string) => import('vite').Plugin}
 */
export function rustSession(folder) {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  const open = () => new Bridge({ folder, seed: randomInt(2 ** 47), locale });
  let bridge = Promise.resolve(open());
  let isRebuildWaiting = false;

  /** @type {(old: Bridge) => Promise<Bridge>} */
  async function rebuild(old) {
    // Windows cannot replace a program that is running.
    await old.close();
    isRebuildWaiting = false;
    // If the build fails, cargo says why, and the last good program serves on.
    await once(spawn('cargo', BUILD_BRIDGE, { cwd: ROOT, stdio: 'inherit' }), 'exit');
    return open();
  }

  return {
    name: 'rust-session',
    // Found only at the first load, this import could have the page loaded anew.
    config: () => ({ optimizeDeps: { include: ['@tauri-apps/api/mocks'] } }),
    transformIndexHtml: () => [{ tag: 'script', attrs: { type: 'module', src: '/dev/shell.ts' } }],
    configureServer({ ws, watcher }) {
      ws.on('rust:request', async ({ id, request }, client) =>
        client.send('rust:reply', { id, reply: await (await bridge).ask(request) }),
      );
      watcher.add(CRATES).on('change', (file) => {
        if (!resolve(file).startsWith(CRATES) || !/\.(rs|toml)$/.test(file) || isRebuildWaiting) return;
        isRebuildWaiting = true;
        bridge = bridge.then(rebuild);
        void bridge.then(() => ws.send({ type: 'full-reload' }));
      });
    },
    async closeBundle() {
      await (await bridge).close();
    },
  };
}
