/** What only the real binary can show: its permissions, its locale, its one window. */
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BINARY, COMPOSITED, Desktop } from '../support/desktop';
import { startAgainstComputer } from '../support/games';
import { axeFindings, layoutFaults } from '../support/inspect';
import { en } from '../support/texts';
import { tour, withHistory } from '../support/tour';

const refusal = async (app: Desktop, command: string, args: object): Promise<unknown> =>
  ((await app.invoke(command, args)) as { Err?: unknown }).Err;

test('bad commands are refused and change nothing, and the store is out of reach', () =>
  Desktop.with({ options: {} }, async (app) => {
    await startAgainstComputer(app);
    expect(await refusal(app, 'act', { revision: 0, action: { kind: 'shoot', cell: 'A1' } })).toEqual({
      kind: 'stale',
    });
    expect(await refusal(app, 'act', { revision: 3, action: { kind: 'shoot', cell: 'T20' } })).toEqual({
      kind: 'offBoard',
      cell: 'T20',
    });
    expect(await refusal(app, 'act', { revision: 3, action: { kind: 'shoot', cell: 'Æ0' } })).toContain(
      'is not a cell',
    );
    expect(await refusal(app, 'advance', { revision: 3 })).toEqual({ kind: 'outOfTurn' });
    expect(await refusal(app, 'plugin:store|load', { path: 'game.json' })).toContain('not allowed');
    expect(app.record().shots).toEqual({ first: [], second: [] });
  }));

test('a Norwegian system gets Bokmål', () =>
  Desktop.with({ environment: { LANG: 'nn_NO.UTF-8' } }, async (app) => {
    await app.enabled('Datamaskin');
    expect(await app.run(() => document.documentElement.lang)).toBe('nb');
  }));

const startSecond = (app: Desktop, more: object = {}) =>
  spawnSync(BINARY, { env: { ...app.environment, ...more }, timeout: 30_000, encoding: 'utf8' });

const noBus = (app: Desktop) => ({ DBUS_SESSION_BUS_ADDRESS: `unix:path=${app.home}/no-bus` });

test('a second start gives way to the first, on the same session bus or on none', () =>
  Desktop.with({ options: {} }, async (app) => {
    const onSameBus = startSecond(app);
    expect([onSameBus.status, onSameBus.stderr.includes('already running')]).toEqual([0, false]);
    const onNoBus = startSecond(app, noBus(app));
    expect([onNoBus.status, onNoBus.stderr.includes('already running')]).toEqual([0, true]);
    await startAgainstComputer(app);
  }));

test('a second start ends without tearing down X11, which its other threads still use', () =>
  Desktop.with({ options: {} }, async (app) => {
    for (const bus of [{}, noBus(app)]) {
      // The crash is rare, but the loader tells of its cause every time.
      const { status, stderr } = startSecond(app, { ...bus, LD_DEBUG: 'files' });
      const calls = stderr.match(/calling (init|fini)(?=: \S*libX11\.so)/g);
      expect([status, calls]).toEqual([0, ['calling init']]);
    }
  }));

test.each([
  ['light', 360, 640],
  ['dark', 1280, 800],
] as const)(
  'every screen, the coach and the statistics too, fits and passes axe: %s, %i × %i',
  (theme, width, height) =>
    Desktop.with({ options: { theme }, size: [width, height], environment: COMPOSITED }, async (app) => {
      withHistory(app.folder);
      await tour(app, en, async (screen) =>
        expect.soft([...(await layoutFaults(app)), ...(await axeFindings(app))], screen).toEqual([]),
      );
      await app.tap('Menu', 'Statistics');
      await app.sees('Games 16 Wins 7');
      await app.tap('Review: Player 1 won!');
      await app.sees('Well done');
      await app.tap('Shot by shot');
      await app.sees(/Shot 1: \w+ had a/);
      await app.sees(/Luck \+\d/);
    }),
);

test('a right click opens no browser menu, but in a text field', () =>
  Desktop.with({}, async (app) => {
    const opensMenu = (selector: string) =>
      app.run((selector) => {
        const click = new MouseEvent('contextmenu', { bubbles: true, cancelable: true });
        return document.querySelector(selector)?.dispatchEvent(click);
      }, selector);
    expect([await opensMenu('h1'), await opensMenu('button')]).toEqual([false, false]);
    await app.tap('Change player', 'Edit Player 1');
    await expect.poll(() => opensMenu('input[type="text"]')).toBe(true);
  }));

test('Help has the privacy statement, and the terms of the crates, the packages and the typefaces', () =>
  Desktop.with({}, async (app) => {
    await app.tap('Help');
    await app.sees('Privacy Sjøslag collects nothing');
    await app.tap('Licences', 'SIL Open Font License');
    await app.sees(/The Inter Project Authors.*The Fraunces Project Authors.*PERMISSION & CONDITIONS/);
    await app.tap('MIT');
    for (const words of [' tauri,', 'svelte', 'cliambrown', 'Permission is hereby granted'])
      await app.sees(words);
  }));
