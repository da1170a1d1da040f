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
    fileParallelism: false,
    expect: { poll: { timeout: 15_000 } },
  },
});
