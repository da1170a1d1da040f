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

/** Gives Admiral ten games in which the first player's ships all lay across, often in the same places. */
export function writeHabits(folder: string): void {
  const games = Array.from({ length: 10 }, (_, game) => {
    const ship = (length: number, row: number, column: number): string =>
      `${'ABCDEFGHIJ'[column]}${row}-${'ABCDEFGHIJ'[column + length - 1]}${row}`;
    const fleet = [
      ship(5, 1, game % 6),
      ship(4, 10, (game * 3) % 7),
      ship(3, 3 + (game % 3), 0),
      ship(3, 3 + (game % 5), 7),
      ship(2, 8 + (game % 2), (game * 4) % 9),
    ];
    return { size: 10, noTouching: false, fleet, incoming: [], outgoing: [] };
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'habits.json'), JSON.stringify({ version: 1, data: { games, counted: [] } }));
}

/** Gives a folder some medals and finished hunts, and one that is three shots in. */
export function copyHunts(folder: string): void {
  cpSync(join(FROZEN, 'hunts'), folder, { recursive: true });
}

/** Gives a folder three players with own rules, a head start on offer, and two unfinished games. */
export function copyFamily(folder: string): void {
  const filter = (path: string): boolean => !path.endsWith('export.json');
  cpSync(join(FROZEN, 'players'), folder, { recursive: true, filter });
}
