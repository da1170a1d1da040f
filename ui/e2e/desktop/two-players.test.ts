/** Whole games between two people, in the real binary. */
import { expect, test } from 'vitest';
import { Desktop } from '../support/desktop';
import { missEvery, pickPreset, playToTheEnd, startForTwo, SWITCHES } from '../support/games';
import { OWN, WATERS } from '../support/player';

test.each(SWITCHES)('passing the device, with the switches %j', (switches) =>
  Desktop.with({ size: [360, 640] }, async (app) => {
    await app.choose('2 players', ...switches);
    await startForTwo(app);
    await playToTheEnd(app, missEvery(9));
    expect([await app.text('h1'), await app.score()]).toEqual(['Player 1 won!', '1 – 0']);
    expect(await app.cellsThatAre(WATERS, 'sunk')).toHaveLength(17);
    expect(await app.cellsThatAre(OWN, 'ship')).toHaveLength(1);
  }),
);

test('at a table', () =>
  Desktop.with({ size: [360, 640] }, async (app) => {
    await app.choose('2 players', 'Table mode');
    await pickPreset(app, 'Quick');
    await startForTwo(app);
    await app.sees('Player 1 to fire.');
    expect([await app.cells(OWN), await app.control('End turn'), await app.control('Hint')]).toEqual([
      {},
      null,
      null,
    ]);
    await playToTheEnd(app, missEvery(9));
    expect([await app.text('h1'), await app.score()]).toEqual(['Player 1 won!', '1 – 0']);
    expect(await app.cellsThatAre(WATERS, 'sunk')).toHaveLength(9);
    expect(await app.cellsThatAre(OWN, 'ship')).toHaveLength(1);
  }));
