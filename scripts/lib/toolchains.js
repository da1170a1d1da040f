// Rust's libraries for other platforms, and linters that Debian lacks. What conda-forge gives goes in `.tools`.
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, fail, output, ROOT, run, TARGET } from './run.js';

/** The oldest Rust that the project supports. */
const CONDA_RUST = '1.93.1';
/** A mirror may have this library only as packed for Windows. Its files are the same on every system. */
const PACKED_FOR_WINDOWS = 'armv7-linux-androideabi';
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

/** @type {(prefix: string, targets: string[]) => void} */
function installRustFromConda(prefix, targets) {
  const otherwise = "This needs Rust's targets from rustup";
  const library = (/** @type {string} */ target) => `rust-std-${target}=${CONDA_RUST}`;
  const libraries = targets.filter((target) => target !== PACKED_FOR_WINDOWS).map(library);
  installFromConda(prefix, [`rust=${CONDA_RUST}`, ...libraries], otherwise);
  if (!targets.includes(PACKED_FOR_WINDOWS)) return;

  const unpacked = `${prefix}-for-windows`;
  const folder = join('lib/rustlib', PACKED_FOR_WINDOWS);
  installFromConda(unpacked, ['--platform=win-64', library(PACKED_FOR_WINDOWS)], otherwise);
  cpSync(join(unpacked, 'Library', folder), join(prefix, folder), { recursive: true });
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
    installRustFromConda(prefix, targets);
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
