/** The real binary with the system's own file dialog and clipboard. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import x11 from 'x11';
import { Desktop } from '../support/desktop';
import { savedGame, sql, withHistory } from '../support/files';
import { QUICK_CODE, sink } from '../support/games';
import { until } from '../support/player';
import { isRunning } from '../support/processes';
import { inBattle } from '../support/script';

const clipboard = (): string =>
  execFileSync('xclip', ['-out', '-selection', 'clipboard'], { encoding: 'utf8' });

const windowsCalled = (title: string): string[] =>
  spawnSync('xdotool', ['search', '--onlyvisible', '--name', `^${title}$`], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter(Boolean);

/** Taps the button that opens a file dialog of the same name, and types a path there or cancels it. */
async function useDialog(app: Desktop, title: string, path?: string): Promise<void> {
  // The tap's reply comes only once the dialog has closed.
  const tapped = app.tap(title);
  const dialog = await until('the dialog', () => windowsCalled(title)[0]);
  const typing = `key ctrl+l ctrl+a|type ${path}|sleep 0.5 key Return`.split('|');
  // GTK drops keys while it is busy, and tells nobody. So they are sent until it closes.
  await until('the dialog to close', () => {
    for (const step of [`windowfocus --sync ${dialog}`, ...(path ? typing : ['key Escape']), 'sleep 1'])
      spawnSync('xdotool', step.split(' '), { timeout: 10_000 });
    return !windowsCalled(title).length;
  });
  await tapped;
}

/** Does what a window manager does for the close button, so that the app ends in its own way. */
async function closeWindow(app: Desktop): Promise<void> {
  const [id] = app.processes();
  const window = Number(await until('the window', () => windowsCalled('Sj.*slag')[0]));
  const { client } = await promisify(x11.createClient)({});
  const atom = (name: string): Promise<number> => promisify(client.InternAtom.bind(client))(false, name);
  const [protocols, close] = [await atom('WM_PROTOCOLS'), await atom('WM_DELETE_WINDOW')];
  client.SendClientMessage(window, window, protocols, 32, [close], 0);
  await until('the app to end', () => !isRunning(id));
  client.terminate();
}

test('an export from one device is imported on another', async () => {
  await using old = await Desktop.open({ options: { level: 'hard' }, stored: withHistory });
  const file = join(old.home, 'moving.json');
  await old.tap('Settings');
  await useDialog(old, 'Export');
  expect(await old.text()).not.toContain('The file is saved.');
  await useDialog(old, 'Export', file);
  await old.sees('The file is saved.');
  await old.kill();

  await using next = await Desktop.open();
  await next.tap('Settings');
  await useDialog(next, 'Import', file);
  await next.sees('Finished games 14');
  await next.tap('Import');
  await next.sees('The file is imported.');
  await next.restart();
  expect((await next.control('Hard'))?.isOn).toBe(true);
});

test('the error log has the version and the faults, no name or fleet, and goes with "Erase everything"', async () => {
  await using app = await Desktop.open({
    options: { opponent: 'person', names: { first: 'Blåhval', second: 'Spekkhogger' } },
    play: inBattle,
  });
  const log = join(app.folder, 'logs/errors.log');
  await app.kill();
  sql(app.folder, `UPDATE saved_games SET game = replace(game, '"aimed":[]', '"aimed":["Blåhval"]')`);
  await app.start();
  await app.run(() => void setTimeout(() => JSON.parse('Blåhval')));
  await app.sees('A saved game was damaged');
  await app.tap('OK', 'Settings', 'Copy error log');
  await app.sees('Copied.');

  const report = clipboard();
  expect(report).toMatch(/^Sjøslag \d+\.\d+\.\d+ on linux/);
  for (const fault of ['database: a row is damaged', 'page: Draw failed']) expect(report).toContain(fault);
  expect(report).not.toMatch(/Blåhval|Spekkhogger|\b[A-T]\d\d?\b|\//);
  expect(report).toContain(readFileSync(log, 'utf8'));

  await app.tap('Erase everything', 'Erase');
  await app.sees('Everything is erased.');
  await closeWindow(app);
  const files = readdirSync(app.folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ name }) => readFileSync(join(app.folder, name), 'utf8')).join()).not.toContain(
    'Blåhval',
  );
  expect(existsSync(log)).toBe(false);
});

test('the options are read from the store plugin, and a torn file is refilled', async () => {
  await using app = await Desktop.open({ options: { level: 'hard' } });
  const file = join(app.folder, 'preferences.json');
  for (const edit of [
    (text: string) => text.replace('"hard"', '"admiral"'),
    (text: string) => text.slice(0, 99),
  ]) {
    await app.kill();
    writeFileSync(file, edit(readFileSync(file, 'utf8')));
    await app.start();
    expect((await app.control('Admiral'))?.isOn).toBe(true);
    expect(JSON.parse(readFileSync(file, 'utf8')).options.level).toBe('admiral');
  }
});

test('the window’s place is kept when it closes, and not after "Erase everything"', async () => {
  await using app = await Desktop.open({ play: inBattle });
  const state = join(app.home, '.config/no.sjoslag.game/.window-state.json');
  await closeWindow(app);
  expect(existsSync(state)).toBe(true);

  await app.restart();
  await app.tap('Settings', 'Erase everything', 'Erase');
  await app.sees('Everything is erased.');
  await closeWindow(app);
  expect(existsSync(state)).toBe(false);
});

test("today's sea is that of the system's time zone, and its result is copied", async () => {
  // A zone whose date is not UTC's, and is far from its own midnight.
  const timeZone = new Date().getUTCHours() < 10 ? 'Etc/GMT+12' : 'Pacific/Kiritimati';
  await using app = await Desktop.open({ environment: { TZ: timeZone } });
  await app.tap("Today's sea", 'Start');
  expect(savedGame(app.folder).played.hunt.sea.day).toBe(new Date().toLocaleDateString('sv', { timeZone }));
  await app.skipAhead((script) => script.fire(sink));
  await app.tap('Copy result');
  await app.sees('Copied');
  expect(clipboard()).toMatch(/^Sjøslag · Today's sea · .*\n\d+ shots · \d+ under par/);
});

/** Has another program hold the clipboard until the test ends. */
async function putOnClipboard(text: string): Promise<void> {
  const holder = spawn('xclip', ['-quiet', '-selection', 'clipboard']);
  onTestFinished(() => void holder.kill());
  holder.stdin.end(text);
  await until('the clipboard', () =>
    spawnSync('xclip', ['-out', '-selection', 'clipboard']).stdout.includes(text),
  );
}

test('Paste says when the clipboard has no text, and takes a message from it', async () => {
  await using app = await Desktop.open();
  await app.tap('Duels', 'Enter a code', 'Paste');
  await app.sees('There is no text to paste.');
  await putOnClipboard(`Sjøslag 🚢\n${QUICK_CODE}`);
  await app.tap('Paste', 'Start');
  await app.sees('Sink the hidden fleet');
});
