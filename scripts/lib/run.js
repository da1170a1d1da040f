// The scripts are plain JavaScript, since they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(command: string[], options?: Options) => import('node:child_process').SpawnSyncReturns<string | Buffer>} */
function spawn([program = '', ...args], options) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  return spawnSync(program, args, { cwd: ROOT, shell, ...options, env: { ...process.env, ...options?.env } });
}

/**
 * Runs a command in view, and tells whether it succeeded.
 * @type {(command: string[], options?: Options) => boolean}
 */
export function attempt(command, options) {
  console.log(`\n$ ${command.join(' ')}`);
  return spawn(command, { stdio: 'inherit', ...options }).status === 0;
}

/**
 * Runs a command in view, and ends the script if it fails.
 * @type {(command: string[], options?: Options) => void}
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`\nFailed: ${command.join(' ')}`);
}

/**
 * What a command prints, or nothing if it fails or is missing.
 * @type {(...command: string[]) => string | undefined}
 */
export function output(...command) {
  const { status, stdout } = spawn(command, { encoding: 'utf8' });
  return status === 0 ? String(stdout).trim() : undefined;
}

/**
 * What a command prints. The script ends if it fails.
 * @type {(...command: string[]) => string}
 */
export function outputOf(...command) {
  const { status, stdout, stderr, error } = spawn(command, { encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? String(stdout).trim() : fail(`Failed: ${command.join(' ')}\n${error ?? stderr}`);
}

/** @type {(parts: Record<string, () => unknown>, name?: string) => unknown} */
export function runNamed(parts, name = '') {
  return Object.hasOwn(parts, name)
    ? parts[name]?.()
    : fail(`Name one of these: ${Object.keys(parts).join(', ')}.`);
}

/**
 * The command on a display and a session bus of its own, so that it cannot meet a game that is open.
 * @type {(command: string[]) => string[]}
 */
export function offScreen(command) {
  const display = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  return ['env', '-u', 'WAYLAND_DISPLAY', ...display, 'dbus-run-session', '--', ...command];
}
