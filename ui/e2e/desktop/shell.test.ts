/** What only the real binary can show: its commands, its permissions, its one window, and WebKit's layout. */
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BINARY, COMPOSITED, Desktop } from '../support/desktop';
import { faultsOn } from '../support/inspect';
import { reach, SCENE_NAMES, SCENES, type Scene, type SceneName } from '../support/scenes';
import { inBattle, TODAY } from '../support/script';
import { IS_SWEEP } from '../support/sweep';

test('bad commands are refused and change nothing, and the store is out of reach', async () => {
  await using app = await Desktop.open({ play: inBattle });
  const { revision } = ((await app.invoke('open', {})) as { Ok: { revision: number } }).Ok;
  const shoot = (cell: string) => ({ revision, today: TODAY, action: { move: { kind: 'shoot', cell } } });
  for (const [command, args, refusal] of [
    ['act', { ...shoot('A1'), revision: 0 }, { kind: 'stale' }],
    ['act', shoot('T20'), { kind: 'offBoard', detail: 'T20' }],
    ['act', shoot('Æ0'), expect.stringContaining('is not a cell')],
    ['advance', { revision }, { kind: 'outOfTurn' }],
    ['cheat', {}, expect.stringContaining('unknown variant `cheat`')],
    ['plugin:store|load', { path: 'preferences.json' }, expect.stringContaining('not allowed')],
  ])
    expect(await app.invoke(command, args)).toEqual({ Err: refusal });
  expect(app.record().shots).toEqual({ first: [], second: [] });
});

test('a second start gives way to the first, and with no session bus it is kept off the data', async () => {
  await using app = await Desktop.open();
  const env = { ...app.environment, LD_DEBUG: 'files' };
  const { status, stderr } = spawnSync(BINARY, { env, timeout: 60_000, encoding: 'utf8' });
  // Unloading X11 while other threads use it crashes now and then. The loader tells of it every time.
  expect([status, stderr.match(/calling (init|fini)(?=: \S*libX11\.so)/g)]).toEqual([0, ['calling init']]);

  const environment = { HOME: app.home, DBUS_SESSION_BUS_ADDRESS: `unix:path=${app.home}/no-bus` };
  const second = await Desktop.open({ environment });
  await second.sees('another copy of Sjøslag').finally(() => second[Symbol.asyncDispose]());
  await app.tap('Start', 'Random');
});

/** An import is reached through the system's file dialog, which `system.test.ts` drives. */
const WITHOUT_FILE_DIALOG = SCENE_NAMES.filter((name) => name !== 'import?');

test.each<SceneName>(IS_SWEEP ? WITHOUT_FILE_DIALOG : ['battle', 'shot by shot', 'homecoming'])(
  '%s fits WebKit, and passes axe',
  async (name) => {
    const scene: Scene = SCENES[name];
    await using app = await Desktop.open({
      options: {},
      ...scene,
      size: [360, 640],
      environment: COMPOSITED,
    });
    // Loading the page has put a game for two behind the hand-over.
    if (await app.control('I am')) await app.tap('I am');
    await reach(app, scene);
    expect(await faultsOn(app)).toEqual([]);
    await app.resize(1280, 800);
    expect(await faultsOn(app)).toEqual([]);
  },
);
