// The checks that need no window, the quick ones first.
import { output, run } from './run.js';

export function checkSource() {
  if (!output('cargo', 'fmt', '--version') || !output('cargo', 'clippy', '--version')) {
    run(['rustup', 'component', 'add', 'rustfmt', 'clippy']);
  }
  run(['cargo', 'fmt', '--all', '--check']);
  run(['npx', 'prettier', '--check', '.']);
  run(['npx', 'eslint', '--max-warnings=0', '.']);
  run(['npx', 'svelte-check', '--tsconfig', './tsconfig.json', '--fail-on-warnings']);
  run(['npx', 'vitest', 'run', '--project=unit']);
  run(['node', 'scripts/notices.js', '--check']);
  run(['cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '--deny', 'warnings']);
  run(['cargo', 'test', '--locked', '--workspace']);
}
