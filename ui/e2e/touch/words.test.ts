/** What the screens say. */
import { afterAll, expect, test } from 'vitest';
import { PRESETS, type Setup } from '../../src/bindings';
import { cellsOf } from '../../src/board/geometry';
import { other } from '../../src/board/sides';
import {
  miss,
  pickPreset,
  playSteps,
  playToTheEnd,
  sink,
  startAgainstComputer,
  startForTwo,
} from '../support/games';
import { closeBrowser, Phone } from '../support/phone';
import { OWN, until, WATERS } from '../support/player';
import { rulesOf } from '../support/scenes';

afterAll(closeBrowser);

const CLASSIC: Setup = { ...PRESETS[0][1], fleet: [5, 4, 3, 3, 2] };

test('a sinking is unmistakable, the ships left are in sight, and the rules are one tap away', () =>
  Phone.with({}, async (phone) => {
    await startAgainstComputer(phone);
    await playSteps(phone, 5, sink);
    await phone.sees('carrier sunk!');
    expect(await phone.cellsThatAre(WATERS, 'sunk')).toHaveLength(5);
    expect(await phone.page.getByRole('img', { name: '4 ships afloat: 4, 3, 3, 2' }).isVisible()).toBe(true);
    await phone.tap('Rules');
    await phone.sees('Ships may touch One shot a turn');
  }));

test('a mine and its skipped turn are explained to both players', () =>
  Phone.with({ options: { opponent: 'person', rules: { ...CLASSIC, mines: 1 } } }, async (phone) => {
    await startForTwo(phone);
    await phone.tap('I am');
    await phone.sees('Your turn');
    const [mine] = phone.record().mines.second;
    await playSteps(phone, 1, () => mine);
    await phone.sees(`${mine} – mine! You skip a turn. End your turn.`);
    await phone.tap('End turn', 'I am Player 2');
    await phone.sees(`Player 1: ${mine} – mine! Player 1 skips a turn. Your turn.`);
    await playSteps(phone, 1, sink);
    await phone.sees('hit! Player 1 skips a turn. Shoot again.');
    await playSteps(phone, 1, sink);
    await phone.tap('End turn', 'I am Player 1');
    const [one, next] = phone.record().shots.second;
    await phone.sees(`Player 2: ${one} – your carrier is hit! ${next} – your carrier is hit! Your turn.`);
  }));

test('when both players hit a mine in a row, both read that the skips cancel', () =>
  Phone.with({ options: { opponent: 'person', rules: { ...CLASSIC, mines: 1 } } }, async (phone) => {
    await startForTwo(phone);
    await phone.tap('I am');
    await phone.waitForTurn();
    const { mines } = phone.record();
    await playSteps(phone, 4, (_, __, shooter) => mines[other(shooter)][0]);
    expect(await phone.text('.status')).toMatch(
      /mine! You both hit mines, so the skips cancel. End your turn.$/,
    );
    await phone.tap('End turn', 'I am Player 1');
    await phone.sees(/mine! You both hit mines, so the skips cancel. Your turn./);
  }));

test.each([
  [false, 'Your turn.'],
  [true, 'Your turn: aim 5 shots.'],
])('once a skipped turn is served, the status ends with the player’s turn (Salvo: %s)', (salvo, ending) =>
  Phone.with({ options: { level: 'easy', rules: { ...CLASSIC, mines: 1, salvo } } }, async (phone) => {
    await startAgainstComputer(phone);
    const [mine] = phone.record().mines.second;
    await playSteps(phone, salvo ? 6 : 1, (open, ships) =>
      open.includes(mine) ? mine : miss(open, ships, 'first'),
    );
    await expect.poll(() => phone.record().shots.second).toHaveLength(salvo ? 10 : 2);
    await phone.waitForTurn();
    const status = await phone.text('.status');
    expect([status.endsWith(ending), status.includes('You skip')], status).toEqual([true, false]);
  }),
);

test('a screen reader is told what "Random" did, and both boards on request', () =>
  Phone.with({}, async (phone) => {
    const said = () => phone.text('[role="log"] :last-child');
    await phone.tap('Start', 'Random');
    await expect.poll(said).toMatch(/^Carrier, at .* Corvette, at \w+-\w+\.$/);
    const places = (await said()).match(/\w+-\w+/g) ?? [];
    const cells = places.flatMap(cellsOf);
    expect(cells.toSorted()).toEqual((await phone.cellsThatAre(OWN, 'ship')).toSorted());

    await phone.tap('Ready');
    await playSteps(phone, 6, sink);
    await phone.waitForTurn();
    await phone.press('?');
    const hit = phone.record().fleets.second[5];
    await expect
      .poll(said)
      .toContain(
        `Opponent's waters. 4 ships afloat: 4, 3, 3, 2. 6 cells shot. Hit and not sunk: ${hit}. Your fleet.`,
      );
  }));

test('a result names the winner, the margin and each fleet’s owner', async () => {
  const rules = rulesOf('quick');
  const fleets = (phone: Phone) =>
    phone.run(() =>
      [...document.querySelectorAll<HTMLElement>('.fleets h2')].map((one) =>
        one.innerText.replace(/\s+/g, ' '),
      ),
    );
  await Phone.with({ options: { level: 'hard', rules } }, async (phone) => {
    await startAgainstComputer(phone);
    await playSteps(phone, 8, sink);
    await playToTheEnd(phone, miss);
    await phone.sees('The computer won You were one hit from winning.');
    expect(await fleets(phone)).toEqual(['Your fleet All sunk', 'Computer’s fleet 1 afloat']);
    await phone.tap('Play again', 'Random', 'Ready');
    await playToTheEnd(phone, sink);
    await phone.sees(/You won! .* personal best.* Fleet sunk in 9 shots/);
  });
  await Phone.with({ options: { opponent: 'person', tableMode: true, rules } }, async (phone) => {
    await startForTwo(phone);
    await playToTheEnd(phone, (open, ships, side) => (side === 'second' ? sink : miss)(open, ships, side));
    await phone.sees('Player 2 won! The winning fleet has not a scratch.');
    expect((await fleets(phone)).toSorted()).toEqual([
      'Player 1’s fleet All sunk',
      'Player 2’s fleet 3 afloat',
    ]);
  });
});

test('the editor says at once why rules cannot be played, and keeps own rules under a name', () =>
  Phone.with({}, async (phone) => {
    await phone.tap('Change rules', 'Small boats', ...Array(5).fill('Decrease: Board'));
    await phone.sees('The fleet needs more room than the board has.');
    expect((await phone.control('Done'))?.isEnabled).toBe(false);
    // After the first view, one command for each change; and the reason is given once.
    expect([phone.replies.length, await phone.text('.toast')]).toEqual([1 + 6, '']);
    await phone.tap('Decrease: Ship of 1');
    await phone.sees('These rules can be played.');
    await phone.page.getByLabel('Name these rules').fill(' Tight  fit ');
    await phone.tap('Save', 'Classic');
    await phone.choose('Tight fit');
    await phone.tap('Done', 'Start', 'Random');
    await phone.sees('Tight fit');
    await expect
      .poll(() => phone.cellsThatAre(OWN, 'ship'))
      .toEqual(['A1', 'C1', 'E1', 'A3', 'C3', 'E3', 'A5', 'C5', 'E5']);
  }));

test('a draw by lot is shown, and columns can be Cyrillic', () =>
  Phone.with({ options: { letters: 'cyrillic' } }, async (phone) => {
    await pickPreset(phone, 'Russian');
    await phone.tap('Start');
    await phone.sees(/Drawn by lot: (You start|Computer starts)/);
    expect(
      Object.keys(await phone.cells(OWN))
        .slice(0, 10)
        .join(' '),
    ).toBe('А1 Б1 В1 Г1 Д1 Е1 Ж1 З1 И1 К1');
  }));

test('a name stays text, and one that is too long is refused', () =>
  Phone.with({ options: { opponent: 'person' } }, async (phone) => {
    await phone.tap('Change player: Player 2', 'Edit Player 2');
    await phone.fill('Name', 'x'.repeat(21));
    await phone.tap('Save');
    await phone.sees('at most 20 characters');
    await phone.fill('Name', '');
    await phone.page.keyboard.type('<i>船 Blå</i>\n');
    await phone.enabled('Edit <i>船 Blå</i>');
    await phone.tap('Menu');
    await phone.tap('Start', 'Random', 'Ready');
    await phone.enabled('I am <i>船 Blå</i>');
  }));

test('estimated odds say so, hints are counted, and a long review can be left', () =>
  Phone.with({}, async (phone) => {
    await pickPreset(phone, 'Open sea');
    await startAgainstComputer(phone);
    await phone.tap('Hint');
    await phone.sees(/Best chance: \w+, \d+ % \(estimate\)/);
    await playSteps(phone, 60, miss);
    await playToTheEnd(phone, sink);
    await phone.sees('1 hint used.');
    await phone.tap('Review', 'Shot by shot');
    await phone.sees(/Shot 1: .*\(estimate\)/);
    await phone.tap('Back', 'Back');
    await phone.tap('Review', 'Shot by shot');
    await until('the summary', async () => (await phone.text()).includes('Skill'), { seconds: 60 });
    await phone.page.getByRole('slider').fill('40');
    await phone.sees('Shot 41:');
  }));
