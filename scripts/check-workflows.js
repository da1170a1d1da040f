// Lints the workflows, and the shell scripts in them.
import { run } from './lib/run.js';
import { linters } from './lib/toolchains.js';

run(['actionlint'], { env: linters('actionlint', 'shellcheck') });
