import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, TARGET } from '../../../scripts/lib/run.js';
import type { Options } from '../../src/bindings';

export { ROOT, TARGET };

const FROZEN = join(ROOT, 'src-tauri/crates/session/tests/frozen');

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'sjoslag-test-'));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

/** Options as if the player had chosen them earlier. The computer does not dawdle unless they say so. */
export function writeOptions(folder: string, options: Partial<Options>): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'settings.json'),
    JSON.stringify({ version: 1, options: { pace: 'instant', ...options } }),
  );
}

/** Gives a folder some of the frozen files of format 1: 14 games, and a Salvo game in progress. */
export function copyFrozen(folder: string, ...names: string[]): void {
  for (const name of names) {
    // The app may be running, and must not find half a file.
    cpSync(join(FROZEN, 'v1', name), join(folder, 'copy'));
    renameSync(join(folder, 'copy'), join(folder, name));
  }
}

/** Gives a folder three players with own rules, a head start on offer, and two unfinished games. */
export function copyFamily(folder: string): void {
  const filter = (path: string): boolean => !path.endsWith('export.json');
  cpSync(join(FROZEN, 'players'), folder, { recursive: true, filter });
}
