import { expect, test } from 'vitest';
import { Desktop } from '../support/desktop';
import { focused, tabTo } from '../support/keys';
import { OWN, until, WATERS } from '../support/player';

test('a whole game by keyboard alone, with every answer announced', () =>
  Desktop.with({ options: { level: 'easy' } }, async (app) => {
    const expectOwn = (cells: string[]) => expect.poll(() => app.cellsThatAre(OWN, 'ship')).toEqual(cells);
    await tabTo(app, 'Start');
    await app.press('Enter');
    await expect.poll(() => focused(app)).toBe('Place your fleet');
    await tabTo(app, 'A1');
    await app.press('ArrowRight', 'ArrowDown', ' ');
    await expectOwn(['B2', 'C2', 'D2', 'E2', 'F2']);
    await app.press('r');
    await expectOwn(['B2', 'B3', 'B4', 'B5', 'B6']);
    await app.press('Enter');
    await app.sees('Carrier, down');
    await app.press('Escape');
    await app.sees('4 ships left to place');
    for (const cell of ['d 1', 'd3', 'd5', 'j10']) await app.press(...cell, 'Enter');
    await tabTo(app, 'Ready');
    await app.press('Enter');

    await expect.poll(() => focused(app)).toBe('A1, not shot');
    for (const [shot, cell] of app.record().fleets.second.entries()) {
      await app.waitForTurn();
      await app.press(...cell.toLowerCase(), 'Enter');
      await until('the answer', async () => (await app.text('[role="log"]')).includes(`You: ${cell} – `));
      if (shot < 16)
        await until('the reply', async () =>
          (await app.text('[role="log"] :last-child')).startsWith('Computer: '),
        );
    }
    await expect.poll(() => focused(app)).toBe('You won!');
    expect(await app.cellsThatAre(WATERS, 'sunk')).toHaveLength(17);
    await tabTo(app, 'Play again');
    await app.press('Enter');
    await app.sees('Place your fleet');
  }));
