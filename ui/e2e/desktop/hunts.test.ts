/** Hunts in the real binary, by keyboard alone, with the system's clock and clipboard. */
import { expect, test } from 'vitest';
import { clipboard } from '../support/clipboard';
import { Desktop } from '../support/desktop';
import { focused, tabTo } from '../support/keys';
import { until } from '../support/player';

async function choose(app: Desktop, ...names: string[]): Promise<void> {
  for (const name of names) {
    await app.enabled(name);
    await app.settle();
    await tabTo(app, name);
    await app.press('Enter');
  }
}

/** Types the cells that are left of the fleet, or so many of them. */
async function fire(app: Desktop, count = Infinity): Promise<void> {
  await app.waitForTurn();
  const { fleets, shots } = app.record();
  for (const cell of fleets.second.filter((cell) => !shots.first.includes(cell)).slice(0, count)) {
    await app.press(...cell.toLowerCase(), 'Enter');
    // The shot is saved before it is shown, and the app drops a shot that is typed in between.
    await until('the answer', async () => !(await app.targets()).includes(cell));
    expect(app.record().shots.first).toContain(cell);
  }
}

test("today's sea is that of the system's time zone, outlives a kill, and its result is copied", () => {
  // A zone whose date is not UTC's, and is far from its own midnight.
  const timeZone = new Date().getUTCHours() < 10 ? 'Etc/GMT+12' : 'Pacific/Kiritimati';
  return Desktop.with({ environment: { TZ: timeZone } }, async (app) => {
    await choose(app, "Today's sea");
    await fire(app, 3);
    expect(app.savedGame().played.hunt.sea.day).toBe(new Date().toLocaleDateString('sv', { timeZone }));
    await app.restart();
    await choose(app, "Today's sea");
    await app.sees('3 shots so far');
    await fire(app);
    await expect.poll(() => focused(app), { timeout: 10_000 }).toMatch(/^\d+ shots$/);
    await choose(app, 'Copy result');
    await app.sees('Copied');
    expect(clipboard()).toMatch(/^Sjøslag · Today's sea · .*\n\d+ shots · \d+ under par/);
    expect(clipboard()).not.toMatch(/\b[A-T]\d/);
  });
});

test('a challenge is made, copied, typed and hunted', () =>
  Desktop.with({}, async (app) => {
    await choose(app, 'Challenge', 'Hide a fleet', 'Random', 'Ready', 'Copy code');
    await app.sees(/Admiral \d+.*Copied/);
    const code = clipboard();
    await app.sees(code);
    await choose(app, 'Done', 'Challenge', 'Enter a code');
    await until('the field', () => app.run(() => document.activeElement?.matches('textarea')));
    await app.press(...code.toLowerCase().replaceAll('-', ''), 'Enter');
    await fire(app);
    await app.sees('New medal: Message in a bottle');
  }));
