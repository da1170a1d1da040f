// Opens the UI in a browser, with hot reload, over the real Rust session. `BROWSER=none` only serves it.
import { join } from 'node:path';
import { prepare } from './lib/prepare.js';
import { ROOT, run, TARGET } from './lib/run.js';
import { BUILD_BRIDGE, rustSession } from './lib/rust-session.js';

prepare();
run(['cargo', ...BUILD_BRIDGE]);

// Vite may have been installed only just now.
const { createServer } = await import('vite');
const server = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  plugins: [rustSession(join(TARGET, 'dev-data'))],
  server: { open: true },
  clearScreen: false,
});
await server.listen();
server.printUrls();
server.bindCLIShortcuts({ print: true });
