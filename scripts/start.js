// Builds the game and opens it.
import { prepareToBuild } from './lib/prepare.js';
import { run } from './lib/run.js';

prepareToBuild();
run(['npm', 'run', 'build:ui']);
run(['cargo', 'run', '--locked', '--package', 'sjoslag']);
