/** The real binary on the displays that it may meet, and on none. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BINARY, Desktop } from '../support/desktop';
import { openDisplay } from '../support/display';
import { removeFolder, ROOT, scratchFolder } from '../support/files';
import { playToTheEnd, sink, startAgainstComputer } from '../support/games';
import { until } from '../support/player';

function folderForTest(): string {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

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

test.each([
  ['with no graphics card', {}],
  ['as with NVIDIA’s driver', { WEBKIT_DISABLE_COMPOSITING_MODE: '0', WEBKIT_DISABLE_DMABUF_RENDERER: '1' }],
])('a whole game under Wayland, %s', async (_, drawing) => {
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

  const environment = { XDG_RUNTIME_DIR, WAYLAND_DISPLAY: 'game', DISPLAY: '', ...drawing };
  await Desktop.with({ options: { level: 'easy' }, environment }, async (app) => {
    await startAgainstComputer(app);
    await playToTheEnd(app, sink);
    expect(await app.score()).toBe('1 – 0');
  });
});

test('on a small screen the whole window is in view', async () => {
  const DISPLAY = await openDisplay(1024, 600);
  await Desktop.with({ environment: { DISPLAY } }, async () => {
    const search = ['search', '--onlyvisible', '--name', 'slag$', 'getwindowgeometry'];
    const geometry = () =>
      execFileSync('xdotool', search, { env: { ...process.env, DISPLAY }, encoding: 'utf8' });
    await expect.poll(geometry).toMatch(/Position: 0,0 .*\s+Geometry: 1024x600/);
  });
});
