// Runs every check, the quick ones first. With arguments, it builds and runs only the UI tests that they name.
import { prepareToTest } from './lib/prepare.js';
import { offScreen, output, run } from './lib/run.js';

const only = process.argv.slice(2);
prepareToTest();
run(['npm', 'run', 'build:ui']);
if (!only.length) {
  if (!output('cargo', 'fmt', '--version') || !output('cargo', 'clippy', '--version')) {
    run(['rustup', 'component', 'add', 'rustfmt', 'clippy']);
  }
  run(['cargo', 'fmt', '--all', '--check']);
  run(['npx', 'prettier', '--check', '.']);
  run(['npx', 'eslint', '--max-warnings=0', '.']);
  run(['npx', 'svelte-check', '--tsconfig', './tsconfig.json', '--fail-on-warnings']);
  run(['cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '--deny', 'warnings']);
  run(['cargo', 'test', '--locked', '--workspace']);
}
run(['cargo', 'build', '--locked', '--workspace']);
run(offScreen(['npx', 'vitest', 'run', ...only]));
