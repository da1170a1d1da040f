/** Whole games against the computer, in the real binary. */
import { expect, test } from 'vitest';
import { Desktop } from '../support/desktop';
import {
  APART,
  miss,
  missEvery,
  pickPreset,
  playToTheEnd,
  sink,
  startAgainstComputer,
  SWITCHES,
} from '../support/games';
import { OWN, WATERS } from '../support/player';
import { PRESET_NAMES } from '../support/texts';

test.each(SWITCHES)(
  'a win against Easy and Medium, and a loss against Hard, with the switches %j',
  (switches) =>
    Desktop.with({ options: {}, size: [360, 640] }, async (app) => {
      await app.choose(...switches);
      for (const [level, tactic, result, score] of [
        ['Easy', missEvery(6), 'You won!', '1 – 0'],
        ['Medium', sink, 'You won!', '1 – 0'],
        ['Hard', miss, 'The computer won', '0 – 1'],
      ] as const) {
        await app.choose(level);
        await startAgainstComputer(app);
        await playToTheEnd(app, tactic);
        expect([await app.text('h1'), await app.score()]).toEqual([result, score]);
        if (tactic === miss) expect(await app.cellsThatAre(WATERS, 'ship')).not.toEqual([]);
        else expect((await app.cellsThatAre(WATERS, 'sure water')).length > 0).toBe(switches.includes(APART));
        await app.tap('Menu');
      }
    }),
);

test.each(PRESET_NAMES)('%s against Admiral', (preset) =>
  Desktop.with({ options: {}, size: [360, 640] }, async (app) => {
    await app.choose('Admiral');
    await pickPreset(app, preset);
    await startAgainstComputer(app);
    await playToTheEnd(app, missEvery(8));
    const [winners, score] = (await app.text('h1')) === 'You won!' ? [WATERS, '1 – 0'] : [OWN, '0 – 1'];
    expect(await app.cellsThatAre(winners, 'sunk')).toHaveLength(app.record().fleets.first.length);
    expect(await app.score()).toBe(score);
    await app.tap('Play again');
    await app.sees(`Place your fleet`);
    await app.sees(preset);
  }),
);
