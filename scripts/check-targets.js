// Type-checks the app for Android, iOS and Windows. That needs no SDK, only Rust's library for each.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installNodePackages } from './lib/prepare.js';
import { attempt, fail, output, ROOT, run, TARGET } from './lib/run.js';

const TARGETS = ['aarch64-linux-android', 'aarch64-apple-ios', 'x86_64-pc-windows-msvc'];
/** The oldest Rust that the project supports. */
const CONDA_RUST = 'rust=1.93.1';
const CONDA = join(ROOT, '.tools/rust');
const RUSTUP_PATIENCE_MILLISECONDS = 300_000;

/** @returns {NodeJS.ProcessEnv} what makes `cargo` a toolchain that has all the targets */
function toolchain() {
  const conda = {
    PATH: join(CONDA, 'bin') + delimiter + process.env.PATH,
    CARGO_TARGET_DIR: join(TARGET, 'conda'),
  };
  if (TARGETS.every((target) => existsSync(join(CONDA, 'lib/rustlib', target)))) return conda;
  if (attempt(['rustup', 'target', 'add', ...TARGETS], { timeout: RUSTUP_PATIENCE_MILLISECONDS })) return {};

  const installer = ['micromamba', 'mamba', 'conda'].find((program) => output(program, '--version'));
  if (!installer)
    fail(
      'The targets come from rustup (https://rustup.rs) or else conda-forge (micromamba). Neither worked.',
    );
  const libraries = TARGETS.map((target) => `rust-std-${target}`);
  run([
    installer,
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    CONDA,
    '--channel',
    'conda-forge',
    CONDA_RUST,
    ...libraries,
  ]);
  return conda;
}

installNodePackages();
const env = toolchain();
for (const target of TARGETS) {
  // DOCS_RS makes the iOS dependencies skip their Objective-C and Swift, which need Xcode.
  const skipNative = target.includes('ios') ? { DOCS_RS: '1' } : {};
  run(['cargo', 'check', '--locked', '--package', 'sjoslag', '--lib', '--target', target], {
    env: { ...env, ...skipNative },
  });
}
