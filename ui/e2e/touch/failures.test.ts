/** A command fails, and the window is never blank or stuck. */
import { beforeEach, expect, test } from 'vitest';
import { withHistory } from '../support/files';
import { axeFindings, faultsOn } from '../support/inspect';
import { Phone, type PhoneSetup } from '../support/phone';
import { OWN, WATERS } from '../support/player';
import { inBattle } from '../support/script';

const FAILED = JSON.stringify({ Err: 'The command failed.' });

/** This command never reaches Rust. */
let failing = '';
const intercept: PhoneSetup['intercept'] = async (command, ask) => (command === failing ? FAILED : ask());

beforeEach(() => void (failing = ''));

test.each([
  ['en-GB', 'The game could not be opened.', 'Try again'],
  ['nn-NO', 'Spillet kunne ikke åpnes.', 'Prøv igjen'],
])(
  'a failed start says so, in the system’s language (%s), and can be tried again',
  async (locale, text, again) => {
    failing = 'open';
    await using phone = await Phone.open({ size: [320, 568], locale, context: { locale }, intercept });
    await phone.tap(again);
    await phone.sees(text);
    expect(await faultsOn(phone)).toEqual([]);
    failing = '';
    await phone.tap(again, 'Start');
  },
);

test.each([false, true])('when covering fails the boards stay hidden (table mode: %s)', async (tableMode) => {
  await using phone = await Phone.open({ options: { opponent: 'person', tableMode }, intercept });
  await phone.tap('Start', 'Random');
  failing = 'open';
  await phone.hide();
  await phone.tap('Try again');
  await phone.sees('the boards stay hidden');
  expect([await phone.page.locator('.chart, [role="grid"]').count(), await faultsOn(phone)]).toEqual([0, []]);
  failing = '';
  await phone.tap('I am Player 1');
  expect(await phone.cellsThatAre(OWN, 'ship')).toHaveLength(17);
});

test('the computer’s shot is tried again, at a tap or unasked', async () => {
  await using phone = await Phone.open({ play: inBattle, intercept });
  for (const [turn, tryAgain] of [() => phone.tap('Try again'), () => phone.pass(2000)].entries()) {
    failing = 'advance';
    await phone.fireAt(`A${turn + 1}`);
    await phone.sees('The next shot could not be fired.');
    expect(await axeFindings(phone)).toEqual([]);
    failing = '';
    await tryAgain();
    expect([phone.record().shots.second.length, await phone.control('Try again')]).toEqual([turn + 1, null]);
  }
});

test('every other command that fails says what failed, and goes on where it was', async () => {
  await using phone = await Phone.open({ stored: withHistory, intercept });
  for (const [command, control, failure, success] of [
    ['change', 'Hard', 'That did not go through.', 'where the odds are best'],
    ['statistics', 'Statistics', 'The statistics could not be fetched.', 'Games 12'],
    ['past_game', 'Review', 'The review could not be fetched.', 'Well done'],
    ['review', 'Shot by shot', 'The review could not be fetched.', 'Skill'],
    ['review', 'Admiral', 'The review could not be fetched.', 'Skill'],
  ]) {
    failing = command;
    await phone.tap(control);
    await phone.sees(failure);
    expect(await phone.text()).not.toContain(success);
    failing = '';
    await phone.tap('Try again');
    await phone.sees(success);
    expect(await phone.text()).not.toContain(failure);
  }
});

test('a failed hint can be let be, and asked for again', async () => {
  await using phone = await Phone.open({ play: inBattle, intercept });
  failing = 'hint';
  await phone.tap('Hint');
  await phone.sees('The hint could not be worked out.');
  await phone.tap('OK');
  expect(await phone.control('Try again')).toBeNull();
  failing = '';
  await phone.tap('Hint');
  await phone.sees('Best chance');
});

test('a shot whose reply was lost is fired once, and the screen catches up', async () => {
  const loseReply: PhoneSetup['intercept'] = (command, ask) =>
    ask().then((reply) => (command === failing ? FAILED : reply));
  await using phone = await Phone.open({
    options: { opponent: 'person' },
    play: inBattle,
    intercept: loseReply,
  });
  failing = 'act';
  await phone.tap([WATERS, 'E7']);
  await phone.sees('That did not go through.');
  failing = '';
  await phone.tap('Try again', 'I am Player 1');
  await phone.find('End turn');
  expect(phone.record().shots).toEqual({ first: ['E7'], second: [] });
});

test('a screen that cannot be drawn leaves a way to the menu', async () => {
  await using phone = await Phone.open({
    intercept: async (_, ask) => (await ask()).replace('"pieces":', '"pieces":null,"lost":'),
  });
  await phone.tap('Start', 'Try again');
  await phone.sees('This screen could not be drawn.');
  await phone.tap('Menu');
  await phone.find('Continue');
  expect(phone.sent.map(({ command }) => command)).toContain('log_failure');
});
