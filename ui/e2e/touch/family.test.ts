/** Players, their saved games, and head starts. */
import { afterAll, expect, test } from 'vitest';
import type { Options } from '../../src/bindings';
import { copyFamily } from '../support/files';
import { miss, playSteps, playToTheEnd, sink, startAgainstComputer, startForTwo } from '../support/games';
import { axeFindings, layoutFaults } from '../support/inspect';
import { closeBrowser, Phone } from '../support/phone';
import { OWN } from '../support/player';
import { inScene, rulesOf } from '../support/scenes';

afterAll(closeBrowser);

const rules = { ...rulesOf('quick'), size: 5, fleet: [2] };
const pair: Partial<Options> = {
  opponent: 'person',
  tableMode: true,
  rules,
  names: { first: 'Blå', second: 'Rød' },
};
const scoreboard = (phone: Phone) => expect.poll(() => phone.text('[aria-label="Scoreboard"]'));
const firstWins = (phone: Phone) =>
  playToTheEnd(phone, (open, ships, side) => (side === 'first' ? sink : miss)(open, ships, side));

async function addPlayer(phone: Phone, name: string): Promise<void> {
  await phone.tap('Add player');
  await phone.fill('Name', name);
  await phone.tap('Save');
}

test('wins follow the people, through a swap, a newcomer, a new name and a removal', () =>
  Phone.with({ options: pair }, async (phone) => {
    await startForTwo(phone);
    await firstWins(phone);
    await phone.tap('Menu', 'Swap seats');
    await scoreboard(phone).toBe('Rød 0 – 1 Blå');
    await phone.tap('Change player: Blå');
    await addPlayer(phone, 'Gul');
    await scoreboard(phone).toBe('Rød 0 – 0 Gul');

    await phone.tap('Change player: Rød', 'Edit Blå', 'Violet', 'Whale');
    await phone.fill('Name', 'Lilla');
    await phone.tap('Save', 'Lilla', 'Change player: Gul', 'Edit Gul', 'Remove player', 'Cancel');
    await phone.tap('Remove player', 'Remove');
    await phone.enabled('Add player');
    await phone.tap('Menu');
    await scoreboard(phone).toBe('Lilla 1 – 0 Rød');
    await phone.tap('Start');
    await phone.sees('Lilla, place your fleet');
    expect(await phone.run(() => document.querySelector<HTMLElement>('.placing')?.dataset.colour)).toBe(
      'violet',
    );

    await phone.tap('Menu', 'Statistics', 'Rød');
    await phone.sees(/Lilla 0 – 1 .* Lilla won! Game 1 · against Lilla/);
    await phone.tap('Reset the score against Lilla', 'Reset', 'Menu');
    await scoreboard(phone).toBe('Lilla 0 – 0 Rød');
  }));

test('a name that somebody has, or that cannot be seen, is refused with the reason', () =>
  Phone.with({ options: { names: { first: 'Blå', second: '' } } }, async (phone) => {
    await phone.tap('Change player', 'Add player');
    for (const [names, reason] of [
      [[' BLA\u030A ', 'player  2', 'Guest'], 'Somebody else has that name.'],
      [['', '\u200b', '\u3164 '], 'A name needs something that can be seen, such as a letter.'],
    ] as const)
      for (const name of names) {
        await phone.fill('Name', name);
        await phone.tap('Save');
        await expect.poll(() => phone.text('[role="status"]'), { message: name }).toBe(reason);
      }
    await phone.tap('Back');
    await phone.sees(/^Change player Blå Player 2 Guest/);
  }));

test('a game for two leaves the one against the computer, and "Continue" says which it opens', () =>
  Phone.with({ options: { rules: rulesOf('quick') } }, async (phone) => {
    await startAgainstComputer(phone);
    await playSteps(phone, 2, miss);
    await phone.waitForTurn();
    const own = await phone.cells(OWN);
    await phone.tap('Menu', '2 players');
    await startForTwo(phone);
    await phone.tap('I am');
    await phone.waitForTurn();
    await playSteps(phone, 2, miss);
    await phone.tap('Menu');
    await phone.sees('Continue Player 1 against Player 2 Quick · Player 2’s turn +1');
    await phone.tap('Continue', 'I am Player 2', 'Rules and more', 'Give up', 'Give up', 'Menu');

    await phone.sees('Continue Player 1 against Medium Quick · Player 1’s turn +1');
    await phone.tap('Other saved games', 'Last game');
    await phone.sees('Player 1 won!');
    await phone.tap('Menu', 'Continue');
    await expect.poll(() => phone.cells(OWN)).toEqual(own);
    await playToTheEnd(phone, sink);
    await phone.tap('Menu');
    await phone.sees('Last game Player 1 against Medium Quick · Player 1 won');
    expect(await phone.control('Continue')).toBeNull();
  }));

test('a guest plays, and is told that it is not counted', () =>
  Phone.with({ options: { rules, level: 'easy' } }, async (phone) => {
    await phone.tap('Change player', 'Guest');
    await startAgainstComputer(phone);
    await playToTheEnd(phone, sink);
    await phone.sees(/Guest – Easy You won! .* A game with a guest is not counted/);
    await phone.tap('Menu', 'Change player', 'Player 1');
    await scoreboard(phone).toBe('Player 1 0 – 0 Easy');
  }));

test('after three losses a head start is offered, played, counted and marked', () =>
  Phone.with({ options: pair }, async (phone) => {
    await phone.tap('Start');
    for (let game = 0; game < 3; game++) {
      if (game) await phone.sees('Play again');
      expect(await phone.control('Head start')).toBeNull();
      await phone.tap(...(game ? ['Play again'] : []), 'Random', 'Ready', 'I am', 'Random', 'Ready');
      await firstWins(phone);
    }
    const turns = Number((await phone.text()).match(/Try (\d+) extra turns for Rød\?/)?.[1]);
    await phone.tap('Head start', 'Save');
    await phone.sees(`Head start ${turns} extra turns for Rød`);
    await phone.tap('Play again', 'Random', 'Ready', 'I am', 'Random', 'Ready');
    await phone.sees(`Rød starts, with ${turns} extra turns.`);
    await playSteps(phone, 1, sink);
    await phone.sees(`Rød has ${turns} extra turns left. Rød fires again.`);
    await playToTheEnd(phone, sink);
    await phone.sees(`Rød had a head start of ${turns} extra turns.`);
    await scoreboard(phone).toBe('Blå 3 – 1 Rød');
    await phone.tap('Menu', 'Statistics');
    await phone.sees(`Rød won! Game 4 · against Rød · Own rules · Head start: ${turns} extra turns for Rød`);
  }));

test.each(['Computer', '2 players'])('a family’s menu fits 360 × 640 without scrolling: %s', (opponent) =>
  inScene('menu of a family', {}, async (phone) => {
    await phone.tap(opponent);
    const hidden = await phone.run(() => {
      const menu = document.querySelector('.menu') as HTMLElement;
      return menu.scrollHeight - menu.clientHeight;
    });
    expect(hidden).toBe(0);
  }),
);

test('eight players with long names fit a small phone, each in a colour that can be read', () =>
  Phone.with({ size: [320, 568], prepare: copyFamily }, async (phone) => {
    const faults = async () => [...(await layoutFaults(phone)), ...(await axeFindings(phone))];
    for (const letter of 'ABCDE') {
      await phone.tap('Change player');
      await addPlayer(phone, letter + 'w'.repeat(19));
      await phone.tap('Start', 'Random', 'Ready', 'I am', 'Random', 'Ready', 'Rules and more', 'Close');
      expect.soft(await faults(), `the table of ${letter}`).toEqual([]);
      await phone.tap('Menu');
    }
    for (const taps of [[], ['Other saved games'], ['Menu', 'Statistics'], ['Menu', 'Change player']]) {
      await phone.tap(...taps);
      await phone.settle();
      expect.soft(await faults(), String(taps)).toEqual([]);
    }
    expect((await phone.control('Add player'))?.isEnabled).toBe(false);
  }));
