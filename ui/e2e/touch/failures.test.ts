/** A command fails, and the window is never blank or stuck. */
import { afterAll, expect, test } from 'vitest';
import { startAgainstComputer, startForTwo } from '../support/games';
import { axeFindings, layoutFaults } from '../support/inspect';
import { closeBrowser, Phone, type PhoneSetup } from '../support/phone';
import { OWN, until, WATERS } from '../support/player';
import { withHistory } from '../support/tour';

afterAll(closeBrowser);

const FAILED = JSON.stringify({ Err: 'The command failed.' });

/** The commands that are in `failing` at the time never reach Rust. */
const unless =
  (failing: Set<string>): PhoneSetup['intercept'] =>
  async (command, ask) =>
    failing.has(command) ? FAILED : ask();

const faults = async (phone: Phone) => [...(await layoutFaults(phone)), ...(await axeFindings(phone))];

test.each([
  ['en-GB', 'The game could not be opened.', 'Try again'],
  ['nn-NO', 'Spillet kunne ikke åpnes.', 'Prøv igjen'],
])('a failed start says so, in the system’s language (%s), and can be tried again', (locale, text, again) => {
  const failing = new Set(['bootstrap']);
  return Phone.with(
    { size: [320, 568], locale, context: { locale }, intercept: unless(failing) },
    async (phone) => {
      await phone.sees(text);
      expect(await faults(phone)).toEqual([]);
      await phone.tap(again);
      await phone.sees(text);
      failing.clear();
      await phone.tap(again, 'Start');
    },
  );
});

test.each([false, true])('when covering fails the boards stay hidden (table mode: %s)', (tableMode) => {
  const failing = new Set(['cover']);
  return Phone.with(
    { options: { opponent: 'person', tableMode }, intercept: unless(failing) },
    async (phone) => {
      await phone.tap('Start', 'Random');
      await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toHaveLength(17);
      await phone.hide();
      await phone.sees('the boards stay hidden');
      await phone.tap('Try again');
      await phone.sees('the boards stay hidden');
      expect(await phone.run(() => document.querySelectorAll('.chart, [role="grid"]').length)).toBe(0);
      expect(await faults(phone)).toEqual([]);
      failing.clear();
      await phone.tap('I am Player 1');
      await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toHaveLength(17);
    },
  );
});

test('the computer’s shot is tried again unasked', () => {
  const failing = new Set<string>();
  return Phone.with({ intercept: unless(failing) }, async (phone) => {
    await startAgainstComputer(phone);
    for (const cell of ['A1', 'B1']) {
      failing.add('advance');
      await phone.tapCell(WATERS, cell);
      await phone.sees('The computer could not fire.');
      expect(await axeFindings(phone)).toEqual([]);
      failing.clear();
      await phone.waitForTurn();
      await expect.poll(() => phone.control('Try again')).toBeNull();
    }
    expect(phone.record().shots.second).toHaveLength(2);
  });
});

test('the computer’s shot is tried again at a tap', () => {
  const failing = new Set<string>();
  return Phone.with({ intercept: unless(failing) }, async (phone) => {
    await startAgainstComputer(phone);
    // Or the app would try again by itself, perhaps before the tap.
    await phone.stopClock();
    failing.add('advance');
    await phone.tapCell(WATERS, 'A1');
    await until('the failure', () => phone.pass(100).then(() => phone.control('Try again')));
    await phone.sees('The computer could not fire.');
    await phone.nextFrame();
    failing.clear();
    await phone.tap('Try again');
    expect(phone.record().shots.second).toHaveLength(1);
    await expect.poll(() => phone.control('Try again')).toBeNull();
    await phone.nextFrame();
    await phone.pass(3000);
    await phone.waitForTurn();
  });
});

test('every other command that fails says what failed, and goes on where it was', () => {
  const failing = new Set<string>();
  return Phone.with({ prepare: withHistory, intercept: unless(failing) }, async (phone) => {
    for (const [command, control, failure, success] of [
      ['set_options', 'Hard', 'The choice did not go through.', 'most likely to lie'],
      ['player_stats', 'Statistics', 'The statistics could not be fetched.', 'Games 14'],
      ['past_game', 'Review', 'The review could not be fetched.', 'Well done'],
      ['review', 'Shot by shot', 'The review could not be fetched.', 'Skill'],
      ['review', 'Computer', 'The review could not be fetched.', 'Skill'],
    ]) {
      failing.add(command);
      await phone.tap(control);
      await phone.sees(failure);
      expect(await phone.text()).not.toContain(success);
      failing.clear();
      await phone.tap('Try again');
      await phone.sees(success);
      expect(await phone.text()).not.toContain(failure);
    }
    await phone.tap('Back', 'Back', 'Menu');
    await startAgainstComputer(phone);
    failing.add('hint');
    await phone.tap('Hint');
    await phone.sees('The hint could not be worked out.');
    await phone.tap('OK');
    await expect.poll(() => phone.control('Try again')).toBeNull();
    failing.clear();
    await phone.tap('Hint');
    await phone.sees('Best chance');
  });
});

test('a shot whose reply was lost is fired once, and the screen catches up', () => {
  let isLost = false;
  const intercept: PhoneSetup['intercept'] = async (_, ask) => {
    const reply = await ask();
    return isLost ? FAILED : reply;
  };
  return Phone.with({ options: { opponent: 'person' }, intercept }, async (phone) => {
    await startForTwo(phone);
    await phone.tap('I am');
    await phone.waitForTurn();
    isLost = true;
    await phone.tapCell(WATERS, 'E7');
    await phone.sees('That did not go through.');
    isLost = false;
    await phone.tap('Try again', 'I am Player 1');
    await phone.enabled('End turn');
    expect(phone.record().shots).toEqual({ first: ['E7'], second: [] });
  });
});

test('a screen that cannot be drawn leaves a way to the menu', () => {
  const commands: string[] = [];
  const intercept: PhoneSetup['intercept'] = async (command, ask) => {
    commands.push(command);
    return (await ask()).replace('"pieces":', '"pieces":null,"lost":');
  };
  return Phone.with({ intercept }, async (phone) => {
    await phone.tap('Start');
    await phone.sees('This screen could not be drawn.');
    await phone.tap('Try again');
    await phone.sees('This screen could not be drawn.');
    await phone.tap('Menu');
    await phone.enabled('Continue');
    expect(commands).toContain('log_failure');
  });
});
