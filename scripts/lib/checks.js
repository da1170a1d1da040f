// The steps that `npm run check`, `npm test` and the sweeps share.
import { output, run } from './run.js';

/** Built together, the app, the bridge and the tests share their dependencies' features. */
export function buildForTests() {
  run(['npx', 'vite', 'build', '--logLevel=warn']);
  run(['cargo', 'build', '--locked', '--workspace', '--bins', '--tests']);
}

/** Every check that needs no window, the quick ones first. */
export function checkSource() {
  if (!output('cargo', 'fmt', '--version') || !output('cargo', 'clippy', '--version'))
    run(['rustup', 'component', 'add', 'rustfmt', 'clippy']);
  run(['cargo', 'fmt', '--all', '--check']);
  run(['npx', 'prettier', '--cache', '--check', '.']);
  run(['npx', 'eslint', '--cache', '--cache-location=node_modules/.cache/', '--max-warnings=0', '.']);
  // Vite makes the texts' types, so it runs before the type checker.
  run(['npx', 'vitest', 'run', '--project=unit']);
  run(['npx', 'svelte-check', '--tsconfig', './tsconfig.json', '--fail-on-warnings']);
  buildForTests();
  run(['cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '--deny=warnings']);
  run(['cargo', 'test', '--locked', '--quiet', '--workspace', '--tests']);
  run(['cargo', 'test', '--locked', '--quiet', '--workspace', '--doc']);
}
