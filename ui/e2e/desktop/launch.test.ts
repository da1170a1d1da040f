/** The real binary on the displays that it may meet, and on none. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BINARY, Desktop } from '../support/desktop';
import { openDisplay } from '../support/display';
import { ROOT } from '../support/files';
import { folderForTest } from '../support/folderForTest';
import { missEvery, QUICK } from '../support/games';
import { layoutFaults } from '../support/inspect';
import { OWN, until, WATERS } from '../support/player';

test.each([
  ['the game', [BINARY], undefined],
  ['the game', [BINARY], 'nonsense'],
  ['npm start', ['node', join(ROOT, 'scripts/start.js')], undefined],
])('with no display, %s says so in one line', (_, [program, ...args], DISPLAY) => {
  const home = folderForTest();
  const env = { ...process.env, DISPLAY, HOME: home, XDG_RUNTIME_DIR: home };
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8', timeout: 60_000 });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^.*no display.*\n$/);
});

/** Gives what sends the app to a Wayland display of the test's own. */
async function onWayland(): Promise<Record<string, string>> {
  const XDG_RUNTIME_DIR = folderForTest();
  const options = [
    '--backend=headless-backend.so',
    '--no-config',
    '--socket=game',
    '--width=1280',
    '--height=900',
  ];
  const weston = spawn('weston', options, { env: { ...process.env, XDG_RUNTIME_DIR }, stdio: 'ignore' });
  onTestFinished(() => void weston.kill());
  await until('Weston', () => existsSync(join(XDG_RUNTIME_DIR, 'game')));
  return { XDG_RUNTIME_DIR, WAYLAND_DISPLAY: 'game', DISPLAY: '' };
}

test('a whole game for two under Wayland, with a kill in the middle and one at the end', async () => {
  await using app = await Desktop.open({
    options: { rules: { ...QUICK, fleet: [3, 2] } },
    environment: await onWayland(),
  });
  const tactic = missEvery(4);
  await app.tap('2 players', 'Start', 'Random');
  expect(await layoutFaults(app)).toEqual([]);
  await app.tap('Ready', 'I am', 'Random', 'Ready', 'I am');
  await app.step(tactic);
  expect(await layoutFaults(app)).toEqual([]);

  await app.restart();
  await app.tap('Continue');
  expect([await app.text('h1'), await app.cells(OWN)]).toEqual(['Pass the device', {}]);
  await app.playToTheEnd(tactic);
  expect([await app.text('h1'), await layoutFaults(app)]).toEqual(['Player 1 won!', []]);

  await app.restart();
  expect(await app.score()).toBe('1 – 0');
  await app.tap('Last game');
  expect(await app.cellsThatAre(WATERS, 'sunk')).toHaveLength(5);
});

test('under Wayland it draws as with NVIDIA’s driver too', async () => {
  const drawing = { WEBKIT_DISABLE_COMPOSITING_MODE: '0', WEBKIT_DISABLE_DMABUF_RENDERER: '1' };
  await using app = await Desktop.open({ environment: { ...(await onWayland()), ...drawing } });
  await app.tap('Start', 'Random');
  expect(await app.cellsThatAre(OWN, 'ship')).toHaveLength(17);
});

test('on a small screen the whole window is in view', async () => {
  const DISPLAY = await openDisplay(1024, 600);
  await using app = await Desktop.open({ environment: { DISPLAY } });
  const search = ['search', '--onlyvisible', '--name', 'slag$', 'getwindowgeometry'];
  const geometry = () => execFileSync('xdotool', search, { env: app.environment, encoding: 'utf8' });
  await expect.poll(geometry).toMatch(/Position: 0,0 .*\s+Geometry: 1024x600/);
});
