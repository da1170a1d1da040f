import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { textKeys } from './scripts/lib/text-keys.js';

export default defineConfig({
  root: 'ui',
  plugins: [svelte({ configFile: false }), textKeys()],
  build: {
    // The oldest web views that have container queries; docs/install.md states them.
    target: ['chrome105', 'safari16'],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  test: {
    testTimeout: 300_000,
    hookTimeout: 60_000,
    // A test spends some of its time waiting for frames, which leaves room for one more.
    maxWorkers: availableParallelism() + 1,
    maxConcurrency: 3,
    expect: { poll: { timeout: 60_000 } },
    projects: [
      { name: 'unit', include: ['{src,checks}/**/*.test.ts'] },
      { name: 'spelling', include: ['checks/spelling/*.check.ts'] },
      {
        name: 'chromium',
        include: ['e2e/{looks,touch}/*.test.ts'],
        setupFiles: 'e2e/support/browser.ts',
        isolate: false,
      },
      { name: 'desktop', include: ['e2e/desktop/*.test.ts'], setupFiles: 'e2e/support/display.ts' },
    ].map((test) => ({ extends: true, test })),
  },
});
