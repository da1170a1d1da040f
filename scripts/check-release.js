// The checks that are too slow for every change: those that the arguments name, or all.
import { buildForTests } from './lib/checks.js';
import { prepare } from './lib/prepare.js';
import { run, runNamed } from './lib/run.js';

const CHECKS = {
  sweeps() {
    const env = { SWEEP: '1', PROPTEST_CASES: '400' };
    prepare('build', 'test');
    buildForTests();
    run(['cargo', 'test', '--locked', '--workspace', '--tests', '--', '--include-ignored'], { env });
    run(['npx', 'vitest', 'run', 'e2e/'], { env });
  },
  packages: () => import('./release/packages.js'),
  install: () => import('./release/install.js'),
  arm: () => import('./release/arm.js'),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS))
  await runNamed(CHECKS, name);
