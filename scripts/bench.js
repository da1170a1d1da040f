// Measures the release build of the app. The computer players are measured by sjoslag-arena.
import { prepareToTest } from './lib/prepare.js';
import { offScreen, run } from './lib/run.js';

prepareToTest();
run(['npm', 'run', 'build:ui']);
run([
  'cargo',
  'build',
  '--locked',
  '--release',
  '--package',
  'sjoslag',
  '--bin',
  'sjoslag',
  '--example',
  'empty',
]);
// The bridge plays the games that fill the histories.
run(['cargo', 'build', '--locked', '--package', 'sjoslag-bridge']);
run(offScreen(['npx', 'tsx', 'ui/e2e/tools/bench.ts', ...process.argv.slice(2)]));
