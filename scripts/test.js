// Runs every check, the quick ones first. With arguments, it builds and runs only the UI tests that they name.
import { checkSource } from './lib/checks.js';
import { prepareToTest } from './lib/prepare.js';
import { run } from './lib/run.js';

const only = process.argv.slice(2);
prepareToTest();
run(['npm', 'run', 'build:ui']);
// `cargo test` builds the app and the bridge for its own tests, and the UI tests play those.
if (only.length) run(['cargo', 'test', '--locked', '--workspace', '--no-run']);
else checkSource();
run(['npx', 'vitest', 'run', ...(only.length ? only : ['e2e/'])]);
