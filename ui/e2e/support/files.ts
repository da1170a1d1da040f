/** What a device has stored. */
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, TARGET } from '../../../scripts/lib/run.js';
import type { Options, Side } from '../../src/bindings';
import { cellsOf } from '../../src/board/geometry';

export { ROOT, TARGET };

const FROZEN = join(ROOT, 'src-tauri/crates/session/tests/frozen');

export type StoredOptions = Partial<Options> & { names?: Record<Side, string> };

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'sjoslag-test-'));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

/** Options as if the player had chosen them earlier. The computer does not dawdle unless they say so. */
export function writeOptions(folder: string, options: StoredOptions): void {
  mkdirSync(folder, { recursive: true });
  const settings = { version: 1, options: { pace: 'instant', ...options } };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
}

export function copyFrozen(folder: string, ...names: string[]): void {
  for (const name of names) cpSync(join(FROZEN, 'v1', name), join(folder, name));
}

/** Ten games against Admiral in which the first player's ships all lay across, often in the same places. */
export function withHabits(folder: string): void {
  const ship = (length: number, row: number, column: number): string =>
    `${'ABCDEFGHIJ'[column]}${row}-${'ABCDEFGHIJ'[column + length - 1]}${row}`;
  const games = Array.from({ length: 10 }, (_, game) => {
    const fleet = [
      ship(5, 1, game % 6),
      ship(4, 10, (game * 3) % 7),
      ship(3, 3 + (game % 3), 0),
      ship(3, 3 + (game % 5), 7),
      ship(2, 8 + (game % 2), (game * 4) % 9),
    ];
    return { size: 10, noTouching: false, fleet, incoming: [], outgoing: [] };
  });
  writeFileSync(join(folder, 'habits.json'), JSON.stringify({ version: 1, data: { games, counted: [] } }));
}

/** Fourteen finished games, and the habits. */
export function withHistory(folder: string): void {
  copyFrozen(folder, 'history.json');
  withHabits(folder);
}

/** Some medals and finished hunts, and one that is three shots in. */
export function withHunts(folder: string): void {
  cpSync(join(FROZEN, 'hunts'), folder, { recursive: true });
}

/** Three players with own rules, a head start on offer, and two unfinished games. */
export function withFamily(folder: string): void {
  const filter = (path: string): boolean => !path.endsWith('export.json');
  cpSync(join(FROZEN, 'players'), folder, { recursive: true, filter });
}

/** The game that was played last. */
export function savedGame(folder: string) {
  const names = readdirSync(folder).filter((name) => /^game(\.\d+)?\.json$/.test(name));
  const games = names.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).data);
  return games.reduce((last, game) => (game.order > last.order ? game : last));
}

export type GameRecord = Record<'fleets' | 'mines' | 'shots', Record<Side, string[]>>;

/** The page cannot know the fleets, but a test may look them up in the saved game. */
export function recordIn(folder: string): GameRecord {
  type Layout = { ships: string[]; mines?: string[] };
  type Action = { place?: Layout; hide?: Layout; fire?: string[] };
  const actions: [Side, Action][] = savedGame(folder).played.record.actions;
  const bySide = (cells: (action: Action) => string[] | undefined): Record<Side, string[]> => {
    const of = (side: Side): string[] =>
      actions.flatMap(([by, action]) => (by === side && cells(action)) || []);
    return { first: of('first'), second: of('second') };
  };
  return {
    fleets: bySide(({ place, hide }) => (place ?? hide)?.ships.flatMap(cellsOf)),
    mines: bySide(({ place }) => place?.mines),
    shots: bySide(({ fire }) => fire),
  };
}
