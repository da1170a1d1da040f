import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { textKeys } from './scripts/lib/text-keys.js';

/** The files of tests that take long, by rising length. */
const LONG_FILES = [
  'family',
  'words',
  'layout',
  'restart',
  'shell',
  'computer',
  'two-players',
  'screens',
  'double-taps',
  'languages',
];

/** Begun first, the long files do not leave a core idle at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      LONG_FILES.indexOf(basename(moduleId, '.test.ts'));
    return [...files].sort((one, other) => rank(other) - rank(one));
  }
}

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
    // A game spends much of its time in the app's own pauses, which leaves room for one more.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    expect: { poll: { timeout: 15_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{src,checks}/**/*.test.ts'] } },
      { extends: true, test: { name: 'spelling', include: ['checks/spelling/*.check.ts'] } },
      { extends: true, test: { name: 'touch', include: ['e2e/touch/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'desktop', include: ['e2e/desktop/*.test.ts'], setupFiles: 'e2e/support/display.ts' },
      },
    ],
  },
});
