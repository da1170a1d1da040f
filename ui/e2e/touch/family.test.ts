/** Players, their saved games, and head starts. */
import { expect, test } from 'vitest';
import { withFamily } from '../support/files';
import { firstWins, miss, QUICK, sink } from '../support/games';
import { brokenWords, faultsOn } from '../support/inspect';
import { Phone } from '../support/phone';
import { openScene } from '../support/scenes';
import { givenUp, inBattle, played, type Play } from '../support/script';

const rules = { ...QUICK, size: 5, fleet: [2] };
const pair = {
  opponent: 'person',
  tableMode: true,
  rules: QUICK,
  names: { first: 'Blå', second: 'Rød' },
} as const;
const scoreboard = (phone: Phone) => phone.text('[aria-label="Scoreboard"]');

async function addPlayer(phone: Phone, name: string): Promise<void> {
  await phone.tap('Add player');
  await phone.fill('Name', name);
  await phone.tap('Save');
}

test('wins follow the people, through a swap, a newcomer, a new name and a removal', async () => {
  await using phone = await Phone.open({ options: pair, play: played(firstWins) });
  await phone.tap('Menu', 'Swap seats');
  expect(await scoreboard(phone)).toBe('Rød 0 – 1 Blå');
  await phone.tap('Change player: Blå');
  await addPlayer(phone, 'Gul');
  expect(await scoreboard(phone)).toBe('');

  await phone.tap('Change player: Rød', 'Edit Blå', 'Violet', 'Whale');
  await phone.fill('Name', 'Lilla');
  await phone.tap('Save', 'Lilla', 'Change player: Gul', 'Edit Gul', 'Remove player', 'Cancel');
  await phone.tap('Remove player', 'Remove', 'Menu');
  expect(await scoreboard(phone)).toBe('Lilla 1 – 0 Rød');
  await phone.tap('Start');
  await phone.sees('Lilla, place your fleet');
  expect(await phone.page.locator('.placing').getAttribute('data-colour')).toBe('violet');

  await phone.tap('Menu', 'Statistics', 'Rød');
  await phone.sees(/Lilla 0 – 1 .* Lilla won! Game 1 · against Lilla/);
  await phone.tap('Reset the score against Lilla', 'Reset', 'Menu');
  expect(await scoreboard(phone)).toBe('');
});

test('a name that will not do is refused with the reason, and any other stays text', async () => {
  await using phone = await openScene('edit player', { options: { opponent: 'person' } });
  for (const [name, reason] of [
    ['player  1', 'Somebody else has that name.'],
    ['Guest', 'Somebody else has that name.'],
    ['ADMIRAL ', 'The game uses that name itself.'],
    ['shark', 'The game uses that name itself.'],
    ['Computer', 'The game uses that name itself.'],
    ['\u200b', 'A name needs something that can be seen, such as a letter.'],
    ['x'.repeat(21), 'at most 20 characters'],
  ]) {
    await phone.fill('Name', name);
    await phone.tap('Save');
    expect(await phone.text('[role="status"]'), name).toContain(reason);
  }
  await phone.fill('Name', '');
  await phone.page.keyboard.type('<i>船 Blå</i>\n');
  await phone.find('Edit <i>船 Blå</i>');
  await phone.tap('Menu', 'Start', 'Random', 'Ready');
  await phone.find('I am <i>船 Blå</i>');
});

const aGameOfEachKind: Play = async (script) => {
  await script.play(miss, 2);
  await script.toNextTurn();
  await script.toMenu();
  await script.set({ opponent: 'person' });
  await script.play(miss, 1);
  await script.act({ move: { kind: 'endTurn' } }, { go: { kind: 'menu' } });
};

test('a game for two leaves the one against the computer, and "Continue" says which it opens', async () => {
  await using phone = await Phone.open({ options: { rules: QUICK }, play: aGameOfEachKind });
  await phone.sees('Continue Player 1 against Player 2 Quick · Player 2’s turn +1');
  await phone.tap('Continue', 'I am Player 2', 'Rules and more', 'Give up', 'Give up', 'Menu');
  await phone.sees('Continue Player 1 against Medium Quick · Player 1’s turn +1');
  await phone.tap('Other saved games', 'Last game');
  await phone.sees('Player 1 won!');
  await phone.tap('Menu', 'Continue');
  await phone.waitForTurn();
  expect(await phone.targets()).toHaveLength(47);
  await phone.skipAhead((script) => script.fire(sink).then(() => script.toMenu()));
  await phone.sees('Last game Player 1 against Medium Quick · Player 1 won');
  expect(await phone.control('Continue')).toBeNull();
});

test('a guest plays, and is told that it is not counted', async () => {
  await using phone = await Phone.open({ options: { rules, level: 'easy' } });
  await phone.tap('Change player', 'Guest');
  await phone.skipAhead(played(sink));
  await phone.sees(/Guest against Easy You won! .* A game with a guest is not counted/);
});

test('after three losses a head start is offered, played, counted and marked', async () => {
  await using phone = await Phone.open({ options: pair });
  for (let game = 0; game < 3; game++) {
    expect(await phone.text()).not.toContain('extra turn');
    await phone.skipAhead(played(firstWins));
  }
  const turns = Number((await phone.text()).match(/Try (\d+) extra turns for Rød\?/)?.[1]);
  await phone.tap('Head start');
  await phone.sees('The game counts in the score, but earns no medal and no personal best.');
  await phone.tap('Save');
  await phone.sees(`Head start ${turns} extra turns for Rød`);
  await phone.skipAhead(inBattle);
  await phone.sees(`Rød starts, with ${turns} extra turns.`);
  await phone.step(sink);
  await phone.sees(`Rød has ${turns} extra turns left. Rød fires again.`);
  await phone.playToTheEnd(sink);
  await phone.sees(`Rød had a head start of ${turns} extra turns.`);
  expect(await scoreboard(phone)).toBe('Blå 3 – 1 Rød');
  await phone.tap('Menu', 'Statistics');
  await phone.sees(`Rød won! Game 4 · against Rød · Quick · Head start: ${turns} extra turns for Rød`);
});

test('the head start beside the opponent opens on a suggestion', async () => {
  await using phone = await Phone.open();
  await phone.tap('Hard', 'Head start');
  await phone.sees('Suggested: 17 extra turns for Player 1');
  await phone.tap('Save');
  await phone.sees('Head start 17 extra turns for Player 1');
});

test('a family’s menu fits 360 × 640 without scrolling', async () => {
  await using phone = await Phone.open({ stored: withFamily });
  for (const opponent of ['Computer', '2 players']) {
    await phone.tap(opponent);
    expect(
      await phone.page.locator('.place').evaluate((place) => place.scrollHeight - place.clientHeight),
    ).toBe(0);
  }
});

test('eight players with long names fit a small phone, each in a colour that can be read', async () => {
  await using phone = await Phone.open({ size: [320, 568], stored: withFamily });
  for (const letter of 'ABCDEF') {
    await phone.tap('Change player');
    await addPlayer(phone, letter + 'w'.repeat(19));
    await phone.skipAhead(inBattle);
    expect.soft(await faultsOn(phone), `the table of ${letter}`).toEqual([]);
    await phone.tap('Menu');
  }
  for (const taps of [[], ['Other saved games'], ['Menu', 'Statistics'], ['Menu', 'Change player']]) {
    await phone.tap(...taps);
    expect.soft(await faultsOn(phone), String(taps)).toEqual([]);
  }
  expect((await phone.control('Add player'))?.isEnabled).toBe(false);
});

test('the head start in force shows beside an offer, and an offer that is cancelled goes', async () => {
  await using phone = await openScene('head start on offer', { options: pair });
  await phone.sees(/Head start 3 extra turns for Blå\. Try \d+ extra turns for Rød\?/);
  await phone.tap('Menu');
  await phone.sees(/Head start 3 extra turns for Blå\. Try/);
  await phone.tap('Head start', 'Cancel');
  expect(await phone.text()).toMatch(/Head start 3 extra turns for Blå Change player/);
});

test('Statistics tells of giving up and of wins against people, and breaks no long name', async () => {
  const names = { first: 'Blekksprutmatrosen', second: 'Spekkhoggerkapteinen' };
  await using phone = await Phone.open({
    size: [320, 568],
    options: { ...pair, rules: QUICK, names },
    play: givenUp,
  });
  for (const taps of [[], ['Menu'], ['Change player'], ['Menu', 'Statistics', names.second]]) {
    await phone.tap(...taps);
    expect
      .soft(
        (await brokenWords(phone)).filter((fault) => fault.startsWith('broken')),
        String(taps),
      )
      .toEqual([]);
  }
  await phone.sees(`AGAINST PEOPLE Games 1 Wins 1 SCORES`);
  expect(await phone.text()).toContain(`Game 1 · against ${names.first} · Quick · ${names.first} gave up.`);
  expect(await phone.text()).not.toMatch(/against the computer/i);
});
