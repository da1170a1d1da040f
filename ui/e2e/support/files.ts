import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Options } from '../../src/bindings';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');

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
