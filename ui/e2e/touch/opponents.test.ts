/** The animals, from the first turn to the next opponent. */
import { expect, test } from 'vitest';
import { miss, QUICK, sink } from '../support/games';
import { Phone } from '../support/phone';
import { openScene } from '../support/scenes';
import { inBattle, played } from '../support/script';
import { en, LANGUAGES } from '../support/texts';

test('three taps lead to a battle, whose first turn alone shows where to tap', async () => {
  await using phone = await Phone.open();
  await phone.tap('Start', 'Random', 'Ready');
  await phone.sees(/Tap a cell here .*Ready to make waves\?/);
  // The hand lies over this cell.
  await phone.fireAt('F6');
  await phone.waitForTurn();
  expect([phone.record().shots.first, await phone.text('.where')]).toEqual([['F6'], '']);
});

test('an animal speaks of the shots, and never says the same twice running', async () => {
  await using phone = await Phone.open({ options: { level: 'easy', pace: 'slow' }, play: inBattle });
  const lines = [await phone.text('.rival')];
  for (const cell of phone.record().fleets.second.slice(0, 9)) {
    await phone.fireAt(cell);
    lines.push(await phone.text('.rival'));
  }
  const occasionOf = (line: string) =>
    (['greeting', 'wasHit', 'lostShip'] as const).find((it) =>
      en(`remarks-easy-${it}`).split('\n').includes(line),
    );
  const hits = (count: number) => Array(count).fill('wasHit');
  expect(lines.map(occasionOf)).toEqual(['greeting', ...hits(4), 'lostShip', ...hits(3), 'lostShip']);
  expect(lines.filter((line, at) => line === lines[at - 1])).toEqual([]);
});

test('nothing moves while a first turn or a remark waits for the player', async () => {
  await using phone = await Phone.open({ play: inBattle });
  const isEndless = () =>
    phone.run(() =>
      [...document.querySelectorAll('*')].some((one) =>
        getComputedStyle(one).animationIterationCount.includes('infinite'),
      ),
    );
  expect(await isEndless()).toBe(false);
  await phone.step(sink);
  expect(await isEndless()).toBe(false);
});

test('a win offers the next opponent, and a loss does not', async () => {
  await using phone = await Phone.open({ options: { level: 'easy', rules: QUICK }, play: played(sink) });
  await phone.tap('Next opponent');
  await phone.sees('Player 1 against Medium Place your fleet');
  await phone.skipAhead((script) => script.fire(miss));
  await phone.sees('Seal won!');
  expect(await phone.control('Next opponent')).toBeNull();
});

test.each(['result with medals', 'result against Admiral', 'head start on offer'] as const)(
  'at 360 × 640, %s shows both fleets whole and large, in every language',
  async (scene) => {
    await using phone = await openScene(scene);
    for (const language of LANGUAGES) {
      await phone.set({ language });
      const boards = await phone.run(() => {
        const floor = document.querySelector('.bar')?.getBoundingClientRect().top ?? 0;
        const boxes = [...document.querySelectorAll('.chart')].map((board) => board.getBoundingClientRect());
        return boxes.map(({ top, bottom, width }) => top > 0 && bottom <= floor && width >= 180);
      });
      expect.soft(boards, language).toEqual([true, true]);
    }
  },
);
