/** What the screens say. */
import { expect, test } from 'vitest';
import { other } from '../../src/board/sides';
import { CLASSIC, firstWins, miss, QUICK, sink } from '../support/games';
import { Phone } from '../support/phone';
import { OWN, WATERS } from '../support/player';
import { openScene } from '../support/scenes';
import { inBattle, played } from '../support/script';

const WITH_A_MINE = {
  options: { opponent: 'person', rules: { ...CLASSIC, mines: 1 } },
  play: inBattle,
} as const;

const owners = async (phone: Phone) =>
  (await phone.page.locator('.fleets h2').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));

test('a sinking is unmistakable, the ships left are in sight, and the rules are one tap away', async () => {
  await using phone = await Phone.open({ play: played(sink, 4) });
  await phone.step(sink);
  await phone.sees('carrier sunk!');
  expect(await phone.cellsThatAre(WATERS, 'sunk')).toHaveLength(5);
  expect(await phone.page.getByRole('img', { name: '4 ships afloat: 4, 3, 3, 2' }).isVisible()).toBe(true);
  await phone.tap('Rules');
  await phone.sees('Ships may touch One shot a turn');
});

test('a mine and its skipped turn are explained to both players', async () => {
  await using phone = await Phone.open(WITH_A_MINE);
  const { fleets, mines } = phone.record();
  const [[mine], [one, next]] = [mines.second, fleets.first];
  await phone.fireAt(mine);
  await phone.sees(`${mine} – mine! You skip a turn. End your turn.`);
  await phone.tap('End turn', 'I am Player 2');
  await phone.sees(`Player 1: ${mine} – mine! Player 1 skips a turn. Your turn.`);
  await phone.fireAt(one);
  await phone.sees('hit! Player 1 skips a turn. Shoot again.');
  await phone.fireAt(next);
  await phone.tap('End turn', 'I am Player 1');
  await phone.sees(`Player 2: ${one} – your carrier is hit! ${next} – your carrier is hit! Your turn.`);
});

test('when both players hit a mine in a row, both read that the skips cancel', async () => {
  await using phone = await Phone.open(WITH_A_MINE);
  const { mines } = phone.record();
  await phone.skipAhead((script) => script.fire((_, __, shooter) => mines[other(shooter)][0], 2));
  expect(await phone.text('.status')).toMatch(
    /mine! You both hit mines, so the skips cancel. End your turn.$/,
  );
  await phone.tap('End turn', 'I am Player 1');
  await phone.sees(/mine! You both hit mines, so the skips cancel. Your turn./);
});

test('once a skipped turn is served, the status ends with the player’s turn', async () => {
  await using phone = await Phone.open({
    options: { level: 'easy', rules: { ...CLASSIC, mines: 1, salvo: true } },
    play: inBattle,
  });
  const [mine] = phone.record().mines.second;
  await phone.skipAhead((script) =>
    script.fire((open, ships) => (open.includes(mine) ? mine : miss(open, ships, 'first')), 1),
  );
  await phone.waitForTurn();
  expect(phone.record().shots.second).toHaveLength(10);
  expect(await phone.text('.status')).toMatch(/^(?!.*You skip).*Your turn: aim 5 shots\.$/);
});

test('a result names the winner, the margin and each fleet’s owner', async () => {
  await using phone = await Phone.open({ options: { level: 'hard', rules: QUICK }, play: played(sink, 8) });
  await phone.skipAhead((script) => script.fire(miss));
  expect(await phone.control('What Admiral has learned')).toBeNull();
  await phone.sees('Shark won! You were one hit from winning.');
  expect(await owners(phone)).toEqual(['Shark’s fleet 1 afloat', 'Your fleet All sunk · 14 shots']);
  expect([await phone.score(), (await phone.cellsThatAre(WATERS, 'ship')).length]).toEqual(['0 – 1', 1]);

  await phone.skipAhead(played(sink));
  await phone.sees(/You won! .* All sunk · 9 shots .* personal best/);

  await phone.tap('Menu', '2 players');
  await phone.skipAhead(played((open, ships, shooter) => firstWins(open, ships, other(shooter))));
  await phone.sees('Player 2 won! The winning fleet has not a scratch.');
  expect((await owners(phone)).toSorted()).toEqual([
    'Player 1’s fleet All sunk · 9 shots',
    'Player 2’s fleet 3 afloat',
  ]);
});

test('a draw by lot is shown, and columns can be Cyrillic', async () => {
  await using phone = await Phone.open({ options: { letters: 'cyrillic' } });
  await phone.tap('Change rules', 'Russian', 'Done', 'Start');
  await phone.sees(/Drawn by lot: (You start|Seal starts)/);
  expect(Object.keys(await phone.cells(OWN)).join(' ')).toMatch(/^А1 Б1 В1 Г1 Д1 Е1 Ж1 З1 И1 К1 А2/);
});

test('Help has the terms of the crates, the packages and the typefaces', async () => {
  await using phone = await openScene('licences');
  await phone.tap('SIL Open Font License', 'MIT');
  const text = await phone.text();
  for (const holder of [
    'The Inter Project Authors',
    'The Fraunces Project Authors',
    'tauri,',
    'svelte',
    'cliambrown',
  ])
    expect(text).toContain(holder);
  expect(text).toMatch(/Permission is hereby granted.*PERMISSION & CONDITIONS/);
});
