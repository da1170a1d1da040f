// What an Android build is pinned to, and what its libraries must be like.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, ROOT } from './run.js';

export const PROJECT = join(ROOT, 'src-tauri/gen/android');
/** Earlier ones link for 4 kB pages, which a phone with larger ones refuses. */
export const OLDEST_NDK = 28;
const LARGE_PAGE = 16 * 1024;

/** @type {(file: string, name: string) => string} */
const settingIn = (file, name) =>
  readFileSync(file, 'utf8').match(new RegExp(`^\\s*${name} = "?([\\d.]+)`, 'm'))?.[1] ?? '';

export const pinnedRust = () => settingIn(join(PROJECT, 'rust-toolchain.toml'), 'channel');
export const pinnedNdk = () => settingIn(join(PROJECT, 'app/build.gradle.kts'), 'ndkVersion');

/** @type {(folder: string) => boolean} */
export function isFitNdk(folder) {
  const description = join(folder, 'source.properties');
  return existsSync(description) && parseInt(settingIn(description, 'Pkg.Revision')) >= OLDEST_NDK;
}

/** @type {(library: string) => boolean} */
export function fitsLargePages(library) {
  const headers = outputOf('readelf', '--program-headers', '--wide', library);
  const alignments = [...headers.matchAll(/^\s*LOAD\s.*\s(0x\w+)$/gm)].map(([, bytes]) => Number(bytes));
  return alignments.length > 0 && alignments.every((bytes) => bytes >= LARGE_PAGE);
}
