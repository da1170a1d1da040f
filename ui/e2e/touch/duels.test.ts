/** Phones that share nothing but the text of their share sheets. */
import { expect, test } from 'vitest';
import { miss, missEvery, QUICK, sink, type Tactic } from '../support/games';
import { Phone } from '../support/phone';
import { OWN, WATERS } from '../support/player';
import { asFriend, invite, reply } from '../support/rivals';
import { openScene } from '../support/scenes';

const SMALL = { ...QUICK, size: 5, fleet: [3, 2] };

const phoneOf = (name: string, seed: number): Promise<Phone> =>
  Phone.open({ seed, options: { names: { first: name, second: '' }, rules: SMALL } });

let kills = 0;

async function killAndGoOn(phone: Phone, row = 'Continue'): Promise<void> {
  await phone.restart(100 + ++kills);
  await phone.tap('Duels', row);
}

async function enter(phone: Phone, text: string): Promise<void> {
  await phone.restart(100 + ++kills);
  await phone.tap('Duels', 'Enter a code');
  await phone.fill('Enter a code', text);
  await phone.tap('Start');
}

/** Fires by `tactic` until the step's letter is there, with a kill after the first shot. */
async function fight(phone: Phone, tactic: Tactic): Promise<void> {
  await phone.step(tactic);
  await killAndGoOn(phone);
  await phone.playToTheEnd(tactic);
}

async function place(phone: Phone): Promise<void> {
  await phone.tap('Random');
  await killAndGoOn(phone);
  await phone.tap('Ready');
}

async function send(phone: Phone): Promise<string> {
  await killAndGoOn(phone);
  await phone.tap('Send');
  await phone.settle();
  return phone.sheet();
}

/** Both boards and the score, as the player of `own` has them. */
async function resultOn(phone: Phone, [own, theirs] = [OWN, WATERS]): Promise<unknown> {
  await phone.find('Play again');
  const score = (await phone.score())?.split(' – ');
  return [await phone.cells(own), await phone.cells(theirs), own === OWN ? score : score?.reverse()];
}

test('two phones play a duel and its rematch, with a kill between every two steps', async () => {
  await using kari = await phoneOf('Kari', 1);
  await using ola = await phoneOf('Ola', 2);
  await kari.tap('Duels', 'New duel');
  await place(kari);
  let message = await send(kari);
  await kari.sees('Waiting for an answer');
  await enter(ola, message);

  for (const [own, theirs, winner, score] of [
    [sink, missEvery(2), 'Kari', '1 – 0'],
    [miss, missEvery(3), 'Ola', '1 – 1'],
  ] as const) {
    await place(ola);
    await ola.sees('Kari fires back afterwards');
    await fight(ola, theirs);
    await enter(kari, await send(ola));
    await fight(kari, own);
    await kari.sees(winner === 'Kari' ? 'You won!' : 'Ola won!');
    expect(await kari.score()).toBe(score);
    const result = await resultOn(kari);
    if (winner === 'Kari') {
      await killAndGoOn(kari);
      await kari.tap('Play again');
      await place(kari);
    }
    message = await send(kari);

    await enter(ola, message);
    await ola.tap('Step', 'Step');
    await killAndGoOn(ola);
    await ola.sees(winner === 'Ola' ? 'You won!' : 'Kari won!');
    expect(await resultOn(ola, [WATERS, OWN])).toEqual(result);
    if (winner === 'Kari') await ola.tap('Play again');
  }

  await enter(ola, message);
  await ola.sees('entered before, so nothing has changed');
  await ola.tap('Open the duel', 'Menu');
  await ola.sees(/Rivals Kari 1 – 1/i);
  await ola.tap('Statistics');
  await ola.sees(/Against people Games 2 Wins 1 .*Kari Duel 1 – 1 .*against Kari · Duel/i);
});

test('three friends answer one invitation, and each has a battle and a score', async () => {
  await using kari = await phoneOf('Kari', 1);
  await using ola = await phoneOf('Ola', 2);
  await using per = await phoneOf('Per', 3);
  await using unnamed = await phoneOf('', 4);
  await kari.tap('Duels', 'New duel', 'Random', 'Ready', 'Send');
  const friends = [
    [ola, 'Ola', sink],
    [per, 'Per', miss],
    [unnamed, 'Rival', sink],
  ] as const;
  for (const [friend] of friends) {
    await friend.receive(kari.sheet());
    await friend.skipAhead((script) => script.fire(missEvery(2)));
    await friend.tap('Send');
  }
  await kari.receive(friends.map(([friend]) => friend.sheet()).join('\n\n'));
  await kari.find('Duels, Your move: 3');
  for (const [friend, name, tactic] of friends) {
    await kari.tap(`Continue Kari against ${name}`);
    await kari.skipAhead((script) => script.fire(tactic));
    await kari.tap('Send');
    await friend.receive(kari.sheet());
    await friend.tap('Result');
    expect(await resultOn(friend, [WATERS, OWN])).toEqual(await resultOn(kari));
    await kari.tap('Menu');
  }
  await kari.sees(/Their move Continue Invitation.* Rivals Rival 1 – 0 Per 0 – 1 Ola 1 – 0/i);

  for (const [phone, text, cause] of [
    [kari, kari.sheet(), 'your own message'],
    [ola, kari.sheet(), 'for somebody else'],
  ] as const) {
    await phone.receive(text);
    await phone.sees(cause);
  }
});

test('a battle is watched at the pace that is chosen, and the score waits for its end', async () => {
  await using phone = await openScene('watching a duel');
  const shots = (): number => Object.values(phone.record().shots).flat().length;
  /** How many shots fall in six seconds. */
  const pace = async (): Promise<number> => {
    const before = shots();
    for (let tick = 0; tick < 60; tick++) await phone.pass(100);
    return shots() - before;
  };
  expect(await pace()).toBe(0);
  const before = shots();
  await phone.tap('Step');
  expect(shots()).toBe(before + 1);
  await phone.tap('Play');
  const usual = await pace();
  await phone.tap('Speed');
  expect([usual > 2, (await pace()) > 1.5 * usual, await phone.score()]).toEqual([true, true, undefined]);
  await phone.tap('Result');
  await phone.find('Play again');
  expect(await phone.score()).toMatch(/1 – 0|0 – 1/);
});

test('a new letter beside a mistyped code is only opened when the player says so', async () => {
  const [one, other] = [await asFriend('Gul', 2, invite), await asFriend('Blå', 3, invite)];
  await using phone = await Phone.open();
  await phone.receive(`${one.slice(0, -1)}\n> ${other}`);
  await phone.sees('wrong, missing or out of place. The message also has another code:');
  await phone.tap('Open the other code');
  await phone.sees(/against Blå.*Place your fleet/);
});

test('giving up is sent as a loss', async () => {
  await using phone = await phoneOf('Kari', 1);
  await asFriend('Gul', 2, async (friend) => {
    await phone.skipAhead(async (script) => script.enter(await reply(friend, await invite(script))));
    await phone.tap('Rules and more', 'Give up');
    await phone.sees('It counts as a loss');
    await phone.tap('Give up', 'Send');
    await friend.enter(phone.sheet());
    await friend.toNextTurn();
    expect([friend.view.score, await phone.score()]).toEqual([{ first: 1, second: 0 }, '0 – 1']);
  });
});
