// The checks that are too slow for every change.
import { run } from './lib/run.js';

for (const check of ['packages', 'install', 'arm']) run(['node', `scripts/check-${check}.js`]);
