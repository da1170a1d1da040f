import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Desktop } from '../support/desktop';
import { missEvery, QUICK } from '../support/games';
import { OWN, WATERS } from '../support/player';
import { inBattle } from '../support/script';
import { IS_SWEEP, seeded } from '../support/sweep';

const KILLS = IS_SWEEP ? 20 : 2;

/** Such as "0 E5 miss". A ship's hit and its sinking count alike. */
async function shownAnswers(app: Desktop): Promise<string[]> {
  const boards = [await app.cells(OWN), await app.cells(WATERS)];
  const states = boards.flatMap((cells, board) =>
    Object.entries(cells).map((cell) => [board, ...cell].join(' ')),
  );
  return states.map((state) => state.replace(/sunk$/, 'hit')).filter((state) => /(miss|hit)$/.test(state));
}

test(`after each of ${KILLS} kills at random moments, every answer that was shown is still there`, async () => {
  await using app = await Desktop.open({
    options: { level: 'hard', rules: QUICK },
    size: [360, 640],
    play: inBattle,
  });
  const [random, tactic] = [seeded(1), missEvery(3)];
  let games = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    await app.step(tactic);
    let shown = await shownAnswers(app);
    let isKilled = false;
    const playing = (async () => {
      while (await app.step(tactic)) shown = await shownAnswers(app);
    })().catch((error) => isKilled || error);
    await sleep(random() * 600);
    isKilled = true;
    await app.kill();
    expect(await playing).not.toBeInstanceOf(Error);

    await app.start();
    await app.tap((await app.control('Last game')) ? 'Last game' : 'Continue');
    await app.until('a calm screen', async () => (await app.targets()).length || app.control('Play again'));
    expect(await shownAnswers(app)).toEqual(expect.arrayContaining(shown));
    const isOver = Boolean(await app.control('Play again'));
    const [wins, losses] = (await app.score())?.split(' – ').map(Number) ?? [0, 0];
    expect(wins + losses).toBe((games += Number(isOver)));
    if (isOver) await app.tap('Play again', 'Random', 'Ready');
  }
});
