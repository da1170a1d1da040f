// Remakes the README's and the stores' pictures from the real app.
import { prepareToTest } from './lib/prepare.js';
import { offScreen, run } from './lib/run.js';

prepareToTest();
run(['npm', 'run', 'build:ui']);
run(['cargo', 'build', '--locked', '--workspace']);
run(offScreen(['npx', 'tsx', 'ui/e2e/tools/screenshots.ts']));
run(['npx', 'tsx', 'ui/e2e/tools/store-pictures.ts']);
