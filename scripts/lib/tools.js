// Rust's libraries for other platforms, and linters that Debian lacks. What conda-forge gives goes in `.tools`.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, fail, output, ROOT, run, TARGET } from './run.js';

/** The oldest Rust that the project supports. */
const CONDA_RUST = 'rust=1.93.1';
const RUSTUP_PATIENCE_MILLISECONDS = 300_000;

/** @type {(prefix: string) => string} */
const pathWith = (prefix) => join(prefix, 'bin') + delimiter + process.env.PATH;

/** @type {(prefix: string, packages: string[], otherwise: string) => void} */
function installFromConda(prefix, packages, otherwise) {
  const installer = ['micromamba', 'mamba', 'conda'].find((program) => output(program, '--version'));
  if (!installer) fail(`${otherwise}, or micromamba, mamba or conda to fetch that from conda-forge.`);
  const verb = existsSync(join(prefix, 'conda-meta')) ? 'install' : 'create';
  const source = ['--override-channels', '--channel', 'conda-forge'];
  run([installer, verb, '--yes', '--quiet', '--prefix', prefix, ...source, ...packages]);
}

/**
 * What makes `cargo` a toolchain that has all the targets.
 * @type {(targets: string[]) => NodeJS.ProcessEnv}
 */
export function rustFor(targets) {
  const prefix = join(ROOT, '.tools/rust');
  if (!targets.every((target) => existsSync(join(prefix, 'lib/rustlib', target)))) {
    if (attempt(['rustup', 'target', 'add', ...targets], { timeout: RUSTUP_PATIENCE_MILLISECONDS }))
      return {};
    const libraries = targets.map((target) => `rust-std-${target}`);
    installFromConda(prefix, [CONDA_RUST, ...libraries], "This needs Rust's targets from rustup");
  }
  return { PATH: pathWith(prefix), CARGO_TARGET_DIR: join(TARGET, 'conda') };
}

/**
 * What puts the programs on the path.
 * @type {(...programs: string[]) => NodeJS.ProcessEnv}
 */
export function linters(...programs) {
  const prefix = join(ROOT, '.tools/linters');
  const isThere = (/** @type {string} */ name) =>
    existsSync(join(prefix, 'bin', name)) || output(name, '--version');
  const missing = programs.filter((program) => !isThere(program));
  if (missing.length) installFromConda(prefix, missing, `This needs ${missing.join(' and ')}`);
  return { PATH: pathWith(prefix) };
}
