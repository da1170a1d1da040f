// Holds every crate's licence and source against deny.toml.
import { run } from './lib/run.js';
import { linters } from './lib/toolchains.js';

run(['cargo-deny', '--locked', 'check', '--deny=warnings', 'licenses', 'sources'], {
  env: linters('cargo-deny'),
});
