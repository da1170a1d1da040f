/** 2026-12-28 is a Monday: Quick, with a par of 19. */
import { afterAll, expect, test } from 'vitest';
import { playToTheEnd, sink, startAgainstComputer } from '../support/games';
import { fireAt, missTimes, QUICK_CODE, setClock, sinkTheRest } from '../support/hunts';
import { layoutFaults } from '../support/inspect';
import { closeBrowser, Phone, type PhoneSetup } from '../support/phone';
import { until, WATERS } from '../support/player';
import { rulesOf } from '../support/scenes';
import { en } from '../support/texts';

afterAll(closeBrowser);

const MONDAY = '2026-12-28T12:00Z';

/** `copied` has each text that the page has asked to have copied. */
function withClipboard(
  setup: PhoneSetup,
  use: (phone: Phone, copied: string[]) => Promise<void>,
): Promise<void> {
  const copied: string[] = [];
  const intercept: PhoneSetup['intercept'] = (command, ask, { text }) => {
    if (command === 'copy_text') copied.push(String(text));
    return ask();
  };
  return Phone.with({ ...setup, intercept }, async (phone) => {
    await setClock(phone, MONDAY);
    await use(phone, copied);
  });
}

test('one tap opens the sea; no reply has a ship before it sinks, and the copied result has no cell', () =>
  withClipboard({}, async (phone, copied) => {
    await phone.tap("Today's sea");
    await phone.sees("Today's sea · Par 19");
    expect(await phone.control('Hint')).toBeNull();
    await missTimes(phone, en, 2);
    await fireAt(phone, en, ['D4', 'D5', 'D6', 'D7', 'A4', 'F3']);
    expect(new Set(phone.replies.join().match(/[A-T]\d+-[A-T]\d+/g))).toEqual(new Set(['D4-D7']));

    await sinkTheRest(phone, en);
    await phone.sees(/11 shots 8 under par · Par 19 .*New medal: Fair wind.* 1 day in a row/);
    await phone.tap('Copy result');
    await phone.sees('Copied');
    expect(copied[0].split('\n')).toEqual([
      "Sjøslag · Today's sea · December 28, 2026",
      '11 shots · 8 under par · Par 19',
      '🌊🌊💥💥🚢💥💥💥🚢🚢',
      expect.stringMatching(/^Skill \d+\s% · Luck \+\d\.\d$/),
    ]);
  }));

test('a hunt runs past midnight, and the next day makes a streak', () =>
  withClipboard({ context: { timezoneId: 'Europe/Oslo' } }, async (phone, copied) => {
    await setClock(phone, '2026-12-28T22:59Z');
    await phone.tap("Today's sea");
    await missTimes(phone, en, 1);
    await setClock(phone, '2026-12-28T23:01Z');
    await phone.tap('Menu', "Today's sea");
    await phone.sees('Start a new hunt?');
    await phone.tap('Cancel', 'Continue');
    await phone.sees('The sea of Dec 28');
    await sinkTheRest(phone, en);
    await phone.tap('Tuesday, December 29: Not hunted');
    await phone.sees("Today's sea · Par 44");
    await sinkTheRest(phone, en);
    await phone.tap('Copy result');
    await expect.poll(() => copied[0]).toMatch(/\n2 days in a row$/);

    await phone.tap('Monday, December 21');
    await sinkTheRest(phone, en);
    await phone.sees(/Caught up late.* 2 days in a row/);
  }));

test.each([
  ['Pacific/Kiritimati', '2028-02-29'],
  ['Pacific/Pago_Pago', '2028-02-27'],
])('the day is the local one: %s', (timezoneId, day) =>
  Phone.with({ context: { timezoneId } }, async (phone) => {
    await setClock(phone, '2028-02-28T10:30Z');
    await phone.tap("Today's sea");
    await phone.waitForTurn();
    expect(phone.savedGame().played.hunt.sea).toMatchObject({ day, late: false });
  }),
);

test('a second player sees nothing of the first one’s sea, and a second try changes no result', () =>
  withClipboard({}, async (phone, copied) => {
    await phone.tap("Today's sea");
    await sinkTheRest(phone, en);
    await phone.tap('Menu', 'Change player', 'Player 2');
    await until('the menu', () => phone.control('Start'));
    const seen = phone.replies.length;
    await phone.tap('Last game');
    await phone.sees('That would give away a sea');
    await phone.tap("Today's sea");
    await missTimes(phone, en, 1);
    expect(phone.replies.slice(seen).join()).not.toContain('D4-D7');

    await phone.tap('Rules and more', 'Give up', 'Give up');
    await phone.sees('You gave up');
    await phone.tap('Menu', "Today's sea", 'Play again');
    await sinkTheRest(phone, en);
    await phone.sees('Your first try stands, which you gave up.');
    await phone.tap('Copy result');
    await expect.poll(() => copied[0]).toMatch(/\nNot the first try$/);
  }));

test('a code goes from its maker to a hunter, who is asked for one in return', () =>
  withClipboard(
    { options: { rules: { ...rulesOf('quick'), salvo: true, mines: 2 } } },
    async (phone, copied) => {
      await phone.tap('Challenge', 'Hide a fleet', 'Random', 'Ready');
      await phone.sees(/Easy \d+ Medium \d+ Hard \d+ Admiral \d+/);
      const hidden = await phone.cellsThatAre('^Your fleet', 'ship');
      await phone.tap('Copy code', 'Done', 'Challenge', 'Enter a code');
      expect(copied).toEqual([expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/)]);

      for (const [text, cause] of [
        ['', 'There is no code here.'],
        [`${QUICK_CODE}A`, 'a character that is wrong'],
        ['ø'.repeat(10_001), 'more than 10,000 characters'],
      ]) {
        await phone.fill('Enter a code', text);
        await phone.tap('Start');
        await phone.sees(cause);
      }
      await phone.fill('Enter a code', `Find my ships\n${copied[0].toLowerCase()}\nGood luck ${'🚢'[0]}`);
      await phone.tap('Start');
      await sinkTheRest(phone, en);
      expect(await phone.cellsThatAre(WATERS, 'sunk')).toEqual(hidden);
      await phone.tap('Hide a fleet in return');
      await phone.sees('Place your fleet');
    },
  ));

test('a hunt on Open sea zooms, and its shots are confirmed', () =>
  Phone.with({ size: [320, 568], options: { pace: 'normal' } }, async (phone) => {
    await phone.tap('Challenge', 'Enter a code');
    await phone.fill('Enter a code', '2YQR-EX9E-W8FM-Y6G2-0S58-66SV');
    await phone.tap('Start', 'Zoom in');
    await fireAt(phone, en, ['D16', 'E16']);
    await phone.sees('E16 – corvette sunk! 2 shots so far.');
    for (const [width, height] of [
      [320, 568],
      [320, 320],
      [640, 360],
      [390, 844],
    ]) {
      await phone.resize(width, height);
      expect.soft(await layoutFaults(phone), `${width} × ${height}`).toEqual([]);
    }
  }));

test('a hunt tells of its last ship, and ends at the normal pace too', () =>
  withClipboard({ options: { pace: 'normal' } }, async (phone) => {
    await phone.tap("Today's sea");
    await phone.sees('Ships may touch. Sink the hidden fleet');
    await fireAt(phone, en, ['D4', 'D5', 'D6', 'D7', 'A4', 'A5', 'A6']);
    await phone.sees('One ship left! 7 shots so far.');
    await fireAt(phone, en, ['F3', 'F4']);
    await phone.sees('9 shots 10 under par');
  }));

test('a medal is told once with its win, and then stands in Statistics', () =>
  Phone.with({ options: { level: 'easy', rules: rulesOf('quick') } }, async (phone) => {
    for (const isFirst of [true, false]) {
      await startAgainstComputer(phone);
      await playToTheEnd(phone, sink);
      expect((await phone.text()).includes('New medal: Deckhand')).toBe(isFirst);
      await phone.tap('Menu');
    }
    await phone.tap('Statistics');
    await phone.sees(/Deckhand Earned\. Beat Easy\. First mate Not earned yet\..* So far 1 of 7\./);
  }));
