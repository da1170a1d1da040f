/** Text to and from other apps: the share sheet, what is shared to the game, and the clipboard. */
import { mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/bindings';
import { CLASSIC_CODE, QUICK_CODE, sink } from '../support/games';
import { Phone, shareTo } from '../support/phone';
import { middle, WATERS } from '../support/player';
import { openScene } from '../support/scenes';
import { played } from '../support/script';

const MESSAGE = `Kode: ${QUICK_CODE.toLowerCase()}\r\nLykke til! 🚢`;
const IN_THE_HUNT = 'Sink the hidden fleet';

const field = (phone: Phone) => phone.page.getByRole('textbox').inputValue();

test('a message that starts the game opens its code, and only once', async () => {
  await using phone = await Phone.open({ stored: (folder) => shareTo(folder, MESSAGE) });
  await phone.sees(IN_THE_HUNT);
  await phone.tap('Menu');
  await phone.load();
  await phone.sees('Change rules');
});

test.each(['computer', 'person'] as const)(
  'a message that comes in a battle against a %s opens its code, and the battle is kept',
  async (opponent) => {
    await using phone = await Phone.open({ options: { opponent }, play: played(sink, 2) });
    const before = phone.record();
    await phone.hide();
    await phone.receive(MESSAGE);
    await phone.sees(IN_THE_HUNT);
    expect(await phone.cellsThatAre(WATERS, 'not shot')).toHaveLength(49);
    await phone.tap('Menu', 'Other saved games', 'Continue Player 1 against');
    await phone.sees(opponent === 'person' ? 'Pass the device' : 'Your turn');
    expect(phone.record()).toEqual(before);
  },
);

test('a message with no one code to open says why, and Back leads to the game', async () => {
  await using phone = await openScene('give up?');
  for (const [text, answer] of [
    ['See you at 10pm', 'There is no code here.'],
    [`${QUICK_CODE}A`, 'a character that is wrong'],
    [`${QUICK_CODE} ${CLASSIC_CODE}`, 'Choose one.'],
  ]) {
    await phone.receive(text);
    await phone.sees(answer);
    expect(await field(phone)).toBe(text);
  }
  await phone.tap('Back');
  await phone.receive('ø'.repeat(10_001));
  await phone.sees(/more than 10,000 characters.*Your turn/);
});

test.each([
  ['add player', 'Name'],
  ['rules', 'Name'],
] as const)('a message waits while a typed name would be lost: %s', async (scene, name) => {
  await using phone = await openScene(scene);
  await phone.fill(name, 'Blåhval');
  await phone.receive(MESSAGE);
  await phone.tap('Cancel');
  expect(await field(phone)).toBe('Blåhval');
  await phone.receive(MESSAGE);
  await phone.tap('Save');
  await phone.sees(IN_THE_HUNT);
  expect(phone.sent.at(-1)?.reply).toContain('Blåhval');
});

test('the message that sends a code names the app, and opens it in every language', async () => {
  await using maker = await openScene('invitation');
  await using friend = await Phone.open({ seed: 2 });
  for (const [language] of LANGUAGES) {
    await maker.set({ language });
    await maker.settle();
    await maker.page.locator('.bar .main').tap();
    await maker.settle();
    expect(maker.sheet()).toMatch(/Sjøslag.*\n4[\w-]+$/);
    await friend.receive(maker.sheet());
    await friend.sees('Place your fleet');
    await friend.tap('Menu', 'Remove', 'Remove');
  }
});

test('a share sheet that fails says so, and a double tap opens one', async () => {
  await using phone = await openScene('result of a hunt');
  const sheet = join(phone.folder, 'phone/sheet.txt');
  mkdirSync(sheet);
  await phone.tap('Share result');
  await phone.sees('The text could not be shared.');
  rmdirSync(sheet);
  await phone.tap('OK', 'Share result');
  await phone.pass(250);
  await phone.tapAt(...middle(await phone.find('Share result')));
  expect(phone.sent.filter(({ command }) => command === 'share_text')).toHaveLength(2);
  expect(phone.sheet()).toMatch(/^Sjøslag · Today's sea/);
});

test('a desktop copies the whole message', async () => {
  await using desktop = await openScene('invitation on a desktop');
  await desktop.tap('Copy message');
  await desktop.sees('Copied');
  expect(desktop.sent.findLast(({ command }) => command === 'copy_text')?.args.text).toMatch(
    RegExp(`^Ahoy!.* paste this message.\\n${await desktop.text('.code')}$`),
  );
});

test('Paste fills the field, or says why not and leaves what was typed', async () => {
  await using phone = await Phone.open();
  await phone.tap('Duels', 'Enter a code');
  await phone.fill('Enter a code', '25AE');
  const paste = async (text: string) => {
    writeFileSync(join(phone.folder, 'clipboard.txt'), text);
    await phone.tap('Paste');
    return [await phone.text('.refusal'), await field(phone)];
  };
  expect(await paste('')).toEqual([expect.stringContaining('no text to paste'), '25AE']);
  expect(await paste('ø'.repeat(10_001))).toEqual([expect.stringContaining('more than 10,000'), '25AE']);
  expect(await paste(MESSAGE)).toEqual(['', MESSAGE.replace('\r', '')]);
  await phone.press('Enter');
  await phone.sees(IN_THE_HUNT);
});
