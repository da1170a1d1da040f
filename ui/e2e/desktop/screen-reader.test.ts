/** The real binary, seen and worked through the accessibility tree alone. */
import { expect, test } from 'vitest';
import { Accessible, type Role } from '../support/accessibility';
import { Desktop } from '../support/desktop';
import { QUICK } from '../support/games';
import { until } from '../support/player';

/** What a screen reader's user can do in `app`. */
async function listenTo(desktop: Accessible, app: Desktop) {
  // A part of the tree may go while it is walked.
  const find = (within: Accessible, role: Role, name = '') =>
    until(`the ${role} ${name}`, () => within.find(role, name).catch(() => undefined));
  const page = await find(desktop, 'page');
  /** Nobody hears a new screen and acts on it within the guard's time. */
  async function findAndListen(role: Role, name: string): Promise<Accessible> {
    const found = await find(page, role, name);
    await app.settle();
    return found;
  }
  const press = async (name: string) => (await findAndListen('button', name)).activate();
  const said = async () => {
    const lines = await (await find(page, 'log')).children();
    return (await Promise.all(lines.map((line) => line.text().catch(() => '')))).join('\n');
  };
  return { page, find, findAndListen, press, said };
}

test('a whole game through AT-SPI, with every shot of both sides in the live region', async () => {
  const desktop = await Accessible.desktop();
  const options = { level: 'easy', rules: QUICK } as const;
  await using app = await Desktop.open({ options, environment: { NO_AT_BRIDGE: '0' } });
  const { page, find, findAndListen, press, said } = await listenTo(desktop, app);

  await press('Start');
  await press('Random');
  await expect.poll(said).toMatch(/Battleship, at .* Cruiser, at .* Destroyer, at /);
  await press('Ready');
  const rows = await (await findAndListen('table', "Opponent's waters")).children();
  const cells = (await Promise.all(rows.map((row) => row.children()))).flat();
  const names = await Promise.all(cells.map((cell) => cell.name()));
  expect([names.length, names[0], names[48]]).toEqual([49, 'A1, not shot', 'G7, not shot']);

  const ships = app.record().fleets.second;
  const water = names.map((name) => name.split(',')[0]).filter((cell) => !ships.includes(cell));
  const shots = [...water.slice(0, 1), ...ships];
  for (const [number, cell] of shots.entries()) {
    const target = cells[names.indexOf(`${cell}, not shot`)];
    await app.settle();
    await target.activate();
    if (number === shots.length - 1) break;
    await expect.poll(() => target.name()).toMatch(ships.includes(cell) ? /, (hit|sunk)$/ : /, miss$/);
    await expect.poll(said).toMatch(new RegExp(`You: ${cell} – .*\\nDuckling: \\w+ – .* Your turn.$`));
    if (number === 4) {
      await press('Read out both boards');
      await expect.poll(said).toContain("Opponent's waters. 2 ships afloat: 3, 2. 5 cells shot. Your fleet.");
    }
  }
  await find(page, 'heading', 'You won!');
  await expect.poll(said).toContain('Fleet sunk in 10 shots.');
  await press('Play again');
  await find(page, 'heading', 'Place your fleet');
});

test('islands, the sonar and counts through AT-SPI', async () => {
  const desktop = await Accessible.desktop();
  await using app = await Desktop.open({ environment: { NO_AT_BRIDGE: '0' } });
  const { findAndListen, press, said } = await listenTo(desktop, app);
  async function cellAt(row: number, column: number): Promise<Accessible> {
    const rows = await (await findAndListen('table', "Opponent's waters")).children();
    return (await rows[row].children())[column];
  }
  // All battles are open to the guest.
  await app.tap('Change player', 'Guest');

  for (const name of ['Voyage', 'Battle 17']) await press(name);
  expect(await (await cellAt(0, 3)).name()).toBe('D1, island');
  await app.tap('Sonar');
  await (await cellAt(1, 1)).activate();
  await expect.poll(said).toMatch(/Ship cells round B2: \d\./);
  expect(await (await cellAt(0, 0)).name()).toMatch(/^A1, not shot, .*sonar at B2: 0 of \d$/);

  for (const name of ['Menu', 'Battle 13', 'Hint']) await press(name);
  await expect.poll(said).toMatch(/Lit: [A-E]\d/);
  expect(await (await cellAt(1, 2)).name()).toMatch(/row 2: \d of \d, column C: \d of \d$/);
});
