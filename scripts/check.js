// Runs every check but those that play the app.
import { checkSource } from './lib/checks.js';
import { prepareToBuild } from './lib/prepare.js';
import { run } from './lib/run.js';

prepareToBuild();
run(['npm', 'run', 'build:ui']);
checkSource();
