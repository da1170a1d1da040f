/** Two phones whose players pass on only what the screens tell them to say. */
import { expect, test } from 'vitest';
import { CLASSIC, missEvery, type Tactic } from '../support/games';
import { Phone } from '../support/phone';
import { OWN, WATERS } from '../support/player';
import { calling } from '../support/rivals';
import { openScene } from '../support/scenes';

async function sitDown(preset: string, rival: string, seed: number): Promise<Phone> {
  const phone = await Phone.open({ seed, options: { pace: seed === 1 ? 'normal' : 'instant' } });
  await phone.tap('2 players', 'Own boards', 'Change name');
  await phone.fill('Name', rival);
  await phone.tap('Save', 'Change rules', preset, 'Done', 'Start', 'Random', 'Ready');
  return phone;
}

const said = (phone: Phone): Promise<string> => phone.text('.said');

/** Each cell of a call with its answer and its wreck. */
async function answersOn(phone: Phone): Promise<Record<string, [string, string?]>> {
  const parts = (await said(phone)).matchAll(/([A-J][\dA-J, ]+) – (\w+)(?: \((.+?)\))?/g);
  return Object.fromEntries(
    [...parts].flatMap(([, cells, mark, wreck]) => cells.split(', ').map((cell) => [cell, [mark, wreck]])),
  );
}

/** One tap on each phone for each shot, and one for its answer. */
async function volley(shooter: Phone, other: Phone, tactic: Tactic, mishears: boolean): Promise<void> {
  const { fleets, mines } = other.record();
  const cells: string[] = [];
  await shooter.until('the waters in front', async () => (await shooter.targets()).length);
  while (!(await shooter.control('Miss'))) {
    const open = (await shooter.targets()).filter((cell) => !cells.includes(cell));
    cells.push(
      mines.first.find((mine, at) => !at && open.includes(mine)) ?? tactic(open, fleets.first, 'first'),
    );
    await shooter.tap([WATERS, cells[cells.length - 1]]);
    await shooter.settle();
  }
  if (cells.length > 1) await shooter.sees(`Call them all: ${cells.join(', ')}.`);
  await other.tap(...cells.map((cell): [string, string] => [OWN, cell]));
  const answers = await answersOn(other);
  for (const cell of cells.filter((cell) => answers[cell])) {
    const [mark, wreck] = answers[cell];
    if (mishears && mark === 'Hit' && cell === cells[0]) await shooter.tap('Miss', 'Undo');
    expect((await said(shooter)).trim()).toBe(cell);
    await shooter.tap(mark);
    if (await shooter.text('dialog')) await shooter.tap(wreck ?? cell);
  }
}

test.each(['Classic', 'Russian', 'Minefield', 'Salvo'])(
  'two phones play %s to the same end, with a misheard answer taken back',
  async (preset) => {
    await using kari = await sitDown(preset, 'Ola', 1);
    await using ola = await sitDown(preset, 'Kari', 2);
    await kari.tap('You');
    await ola.tap('Kari');
    const tactics = [missEvery(7), missEvery(3)];
    for (let turn = 0; !(await kari.score()); turn++) {
      if (await kari.text('[data-phase="aim"]'))
        await volley(kari, ola, tactics[0], turn === 0 || turn === 2);
      else await volley(ola, kari, tactics[1], false);
    }
    expect(kari.sent.filter(({ args }) => JSON.stringify(args).includes('takeBack')).length).toBeGreaterThan(
      0,
    );
    await ola.pass(5000);
    await ola.sees(/Sunk.* That was your last ship./);
    await ola.tap('See result');
    await kari.sees('You won!');
    await ola.sees('Kari won!');

    const shot = async (phone: Phone, grid: string) =>
      Object.entries(await phone.cells(grid)).filter(([, state]) =>
        ['miss', 'hit', 'sunk', 'mine'].includes(state),
      );
    expect([await shot(kari, OWN), await shot(kari, WATERS), await kari.score(), await ola.score()]).toEqual([
      await shot(ola, WATERS),
      await shot(ola, OWN),
      '1 – 0',
      '0 – 1',
    ]);
    await kari.tap('Review');
    await kari.sees('Luck');
  },
);

test('an answer that no fleet could give is not taken, and the way back is offered', async () => {
  await using phone = await Phone.open({ play: calling({ kind: 'starts', side: 'first' }) });
  await phone.tap([WATERS, 'A1'], 'Miss', [OWN, 'J10'], [WATERS, 'B1'], 'Sunk');
  await phone.sees('No fleet could give that answer.');
  await phone.tap('Go back');
  await phone.sees('Tap the cell that Gul calls');
  await phone.tap('Undo', 'Hit', [OWN, 'J10'], [WATERS, 'B1'], 'Sunk');
  expect(await phone.cellsThatAre(WATERS, 'sunk')).toEqual(['A1', 'B1']);
});

test('a last shot that was misheard is taken back from the result, and the score with it', async () => {
  await using phone = await openScene('result on own boards');
  await phone.tap('Undo');
  await phone.sees('Tap the cell that Gul calls');
  expect([await phone.score(), await phone.cellsThatAre(OWN, 'ship')]).toEqual([
    undefined,
    [expect.any(String)],
  ]);
});

test('a turn is played by keys alone, and each call is read out', async () => {
  await using phone = await Phone.open({ size: [1280, 800], options: { rules: CLASSIC }, play: calling() });
  await phone.enter('You');
  await phone.settle();
  await phone.press('e', '7', 'Enter', 'Enter');
  expect(await phone.said()).toBe('E7. Say it aloud. What is the answer?');
  await phone.enter('Miss');
  await phone.settle();
  await phone.press('j', '1', 'Enter');
  expect(await phone.said()).toMatch(/^Gul: J1 – .* Your turn.$/);
  await phone.settle();
  await phone.press('a', '1', 'Enter');
  expect((await said(phone)).trim()).toBe('A1');
});
