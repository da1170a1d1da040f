// Runs every check, the quick ones first. With arguments, it builds and runs only the UI tests that they name.
import { buildForTests, checkSource } from './lib/checks.js';
import { prepare } from './lib/prepare.js';
import { run } from './lib/run.js';

const only = process.argv.slice(2);
prepare('build', 'test');
if (only.length) buildForTests();
else checkSource();
run(['npx', 'vitest', 'run', ...(only.length ? only : ['e2e/'])]);
