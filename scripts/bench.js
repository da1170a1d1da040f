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
run(offScreen(['npx', 'tsx', 'ui/e2e/tools/bench.ts']));
