/** What a device has stored. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, TARGET } from '../../../scripts/lib/run.js';
import { COLOURS, EMBLEMS, type Options, type Side } from '../../src/bindings';
import { cellsOf } from '../../src/board/geometry';
import { CLASSIC } from './games';

export { ROOT, TARGET };

const FROZEN = join(ROOT, 'src-tauri/crates/session/tests/frozen');

export type StoredOptions = Partial<Options> & { names?: Record<Side, string> };

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'sjoslag-test-'));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

const OPTIONS = {
  ...{ language: null, theme: 'system', sound: true, haptics: true, confirmShots: false, pace: 'instant' },
  ...{
    letters: 'latin',
    opponent: 'computer',
    level: 'medium',
    tableMode: false,
    rules: CLASSIC,
    ownRules: [],
  },
};

/** Options as if chosen in the first release, which the app takes in. The computer does not dawdle unless they say so. */
export function writeOptions(folder: string, options: StoredOptions): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ options: { ...OPTIONS, ...options } }));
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
  cpSync(join(FROZEN, 'v1/history.json'), join(folder, 'history.json'));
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

/** Four players, with a game of each kind in hand and an import that can be undone. It speaks Bokmål. */
export function withDatabase(folder: string): void {
  rmSync(join(folder, 'settings.json'), { force: true });
  cpSync(join(FROZEN, 'database-1'), folder, { recursive: true });
}

/** Another household's export, for the bridge to pick. The first of these players has five games. */
export function withExport(folder: string, names: string[]): void {
  const file = JSON.parse(readFileSync(join(FROZEN, 'players/export.json'), 'utf8'));
  file.settings.players = names.map((name, at) => ({
    id: at + 1,
    name,
    colour: COLOURS[at],
    emblem: EMBLEMS[at],
  }));
  writeFileSync(join(folder, 'export.json'), JSON.stringify(file));
}

export function sql(folder: string, statement: string): string {
  const args = ['-cmd', '.timeout 5000', join(folder, 'sjoslag.db'), statement];
  return execFileSync('sqlite3', args, { encoding: 'utf8' });
}

/** Has another program lock the database. Gives what ends that. */
export async function holdDatabase(folder: string): Promise<() => Promise<unknown>> {
  const holder = spawn('sqlite3', [join(folder, 'sjoslag.db')]);
  holder.stdin.write('BEGIN IMMEDIATE; SELECT 1;\n');
  await once(holder.stdout, 'data');
  return () => once(holder.stdin.end() && holder, 'exit');
}

/** The game that was played last. */
export function savedGame(folder: string) {
  return JSON.parse(sql(folder, 'SELECT game FROM saved_games ORDER BY place DESC LIMIT 1'));
}

export type GameRecord = Record<'fleets' | 'mines' | 'shots', Record<Side, string[]>>;

/** The page cannot know the fleets, but a test may look them up in the saved game. */
export function recordIn(folder: string): GameRecord {
  type Layout = { ships: string[]; mines: string[] };
  type Action = { place?: Layout; hide?: Layout; volleys?: string };
  const actions: [Side, Action][] = savedGame(folder).played.record.actions;
  const bySide = (cells: (side: Side) => string[]) => ({ first: cells('first'), second: cells('second') });
  const layouts = (side: Side) => actions.flatMap(([by, it]) => (by === side && (it.place ?? it.hide)) || []);
  const volleys = actions.flatMap(([, { volleys }]) => volleys?.split(' ') ?? []);
  const volleysOf = (side: Side) => volleys.filter((volley) => volley[0] === (side === 'first' ? '1' : '2'));
  return {
    fleets: bySide((side) => layouts(side).flatMap(({ ships }) => ships.flatMap(cellsOf))),
    mines: bySide((side) => layouts(side).flatMap(({ mines }) => mines)),
    shots: bySide((side) => volleysOf(side).flatMap((volley) => volley.slice(2).split(','))),
  };
}
