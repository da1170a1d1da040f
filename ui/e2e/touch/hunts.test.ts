import { expect, test } from 'vitest';
import { savedGame } from '../support/files';
import { CLASSIC_CODE, miss, QUICK, QUICK_CODE, sink } from '../support/games';
import { layoutFaults } from '../support/inspect';
import { Phone } from '../support/phone';
import { WATERS } from '../support/player';
import { openScene } from '../support/scenes';
import { played } from '../support/script';

const sinkTheRest = (phone: Phone) => phone.skipAhead((script) => script.fire(sink));

test('the sea opens from its place, its last ship is told of, and the shared result has no cell', async () => {
  await using phone = await Phone.open({ options: { pace: 'normal' } });
  await phone.tap("Today's sea", 'Start');
  await phone.sees(/Today's sea · Par 19.*Ships may touch. Sink the hidden fleet/);
  expect(await phone.control('Hint')).toBeNull();
  await phone.fireAt('A1', 'D1', 'D4', 'D5', 'D6', 'D7', 'A4', 'F3', 'A5', 'A6');
  await phone.sees('One ship left! 10 shots so far.');
  await phone.fireAt('F4');
  await phone.sees(/11 shots 8 under par · Par 19 .*New medal: Fair wind.* 1 day in a row/);
  await phone.tap('Share result');
  expect(phone.sheet().split('\n')).toEqual([
    "Sjøslag · Today's sea · December 28, 2026",
    '11 shots · 8 under par · Par 19',
    '🌊🌊💥💥💥🚢💥💥💥🚢',
    '🚢⛵🚩',
  ]);
});

test('the menu shows the streak and whether today is played, and the calendar each day against par', async () => {
  await using phone = await openScene('a streak');
  await phone.find("Today's sea, Not played yet, 9 days in a row");
  await phone.sees(/Tomorrow: Classic .* 17 under par 19 −17 .* 2 over par 20 \+2 /);
  await phone.tap('Start', [WATERS, 'A1'], 'Menu', "Today's sea", 'Continue');
  await phone.skipAhead((script) => script.fire(miss, 19).then(() => script.fire(sink)));
  await phone.tap('Share result');
  expect(phone.sheet().split('\n').slice(1)).toEqual([
    '29 shots · 10 over par · Par 19',
    '🌊'.repeat(10),
    '🌊'.repeat(9) + '🚩',
    '🌊💥💥💥🚢💥💥🚢💥🚢',
    '⛵',
    '🔥 10 days in a row',
  ]);
  await phone.tap('Menu');
  await phone.find("Today's sea, Played, 10 days in a row");
});

test('a begun challenge waits under Duels', async () => {
  await using phone = await Phone.open({ play: (script) => script.enter(QUICK_CODE) });
  await phone.tap([WATERS, 'A1'], 'Menu', 'Duels, Your move: 1', 'Continue Challenge');
  await phone.sees('1 shot so far');
});

test('a hunt runs past midnight, and the next day makes a streak', async () => {
  await using phone = await Phone.open({ time: '2026-12-28T22:59Z' });
  await phone.tap("Today's sea", 'Start', [WATERS, 'A1']);
  await phone.pass(120_000);
  await phone.tap('Menu', "Today's sea", 'Start');
  await phone.tap([WATERS, 'A1'], 'Menu', 'Other saved games', 'Continue The sea of Dec 28');
  await phone.sees('The sea of Dec 28');
  await sinkTheRest(phone);
  await phone.tap('Tuesday, December 29: Not hunted');
  await phone.sees("Today's sea · Par 44");
  await sinkTheRest(phone);
  await phone.tap('Share result');
  expect(phone.sheet()).toMatch(/\n🔥 2 days in a row$/);

  await phone.tap('Monday, December 21');
  await sinkTheRest(phone);
  await phone.sees(/Caught up late.* 2 days in a row/);
});

test.each([
  ['Pacific/Kiritimati', '2028-02-29'],
  ['Pacific/Pago_Pago', '2028-02-27'],
])('the day is the local one: %s', async (timezoneId, day) => {
  await using phone = await Phone.open({ time: '2028-02-28T10:30Z', context: { timezoneId } });
  await phone.tap("Today's sea", 'Start');
  expect(savedGame(phone.folder).played.hunt.sea).toMatchObject({ day, late: false });
});

test('a second player is not shown the first one’s sea, and a second try changes no result', async () => {
  await using phone = await openScene('result of a hunt');
  await phone.tap('Menu', 'Change player', 'Player 2', 'Last game');
  await phone.sees('That would give away a fleet');
  await phone.tap("Today's sea", 'Start', [WATERS, 'A1'], 'Rules and more', 'Give up', 'Give up');
  await phone.sees('You gave up');
  await phone.tap('Menu', "Today's sea", 'See result', 'Play again');
  await sinkTheRest(phone);
  await phone.sees('Your first try stands, which you gave up.');
  await phone.tap('Share result');
  expect(phone.sheet()).toMatch(/\nNot the first try$/);
});

test('a code that was hunted before is no first try, and its result leads on to a duel', async () => {
  await using phone = await openScene('result of a challenge', { isDesktop: false });
  const hidden = await phone.cellsThatAre(WATERS, 'sunk');
  await phone.tap('Menu', 'Duels', 'Enter a code');
  for (const [text, cause] of [
    [`${QUICK_CODE}A`, 'a character that is wrong'],
    ['ø'.repeat(10_001), 'more than 10,000 characters'],
    [`${QUICK_CODE.toLowerCase()}\nGood luck ${'🚢'[0]}`, 'Not the first try.'],
  ]) {
    await phone.fill('Enter a code', text);
    expect(await layoutFaults(phone)).toEqual([]);
    await phone.tap('Start');
    await phone.sees(cause);
  }
  await sinkTheRest(phone);
  expect(await phone.cellsThatAre(WATERS, 'sunk')).toEqual(hidden);
  await phone.sees('so this is no first try and earns no medal');
  await phone.tap('Share result');
  expect([phone.sheet().split('\n').at(-1), await phone.text()]).toEqual([
    'Not the first try',
    expect.not.stringMatching(/bottle|Admiral/),
  ]);
  await phone.tap('New duel');
  await phone.sees('Place your fleet');
});

test('a hunt on Open sea zooms, and its shots are confirmed', async () => {
  await using phone = await openScene('no code', { size: [320, 568] });
  await phone.fill('Enter a code', '2YQR-EX9E-W8FM-Y6G2-0S58-66SV');
  await phone.tap('Start', 'Zoom in', [WATERS, 'D16'], 'Fire', [WATERS, 'E16'], 'Fire');
  await phone.sees('E16 – destroyer sunk! 2 shots so far.');
  for (const [width, height] of [
    [320, 568],
    [320, 320],
    [640, 360],
    [390, 844],
  ]) {
    await phone.resize(width, height);
    expect.soft(await layoutFaults(phone), `${width} × ${height}`).toEqual([]);
  }
});

test('of two new codes in a message the player picks one, also beside a mistyped one', async () => {
  await using phone = await openScene('two codes');
  await phone.fill('Enter a code', `${QUICK_CODE}A\n> ${CLASSIC_CODE}`);
  await phone.tap('Start');
  await phone.sees(
    `wrong, missing or out of place. The message also has another code: ${CLASSIC_CODE} Start`,
  );
  await phone.tap(CLASSIC_CODE);
  await phone.sees('Sink the hidden fleet');
});

test('a sea that is left on the screen overnight is named by its date', async () => {
  await using phone = await Phone.open({ time: '2026-12-28T22:59Z' });
  await phone.tap("Today's sea", 'Start', [WATERS, 'A1']);
  await phone.pass(120_000);
  expect(await phone.text('header')).toBe('The sea of Dec 28 · Par 19');
  await sinkTheRest(phone);
  await phone.tap('Share result');
  expect(phone.sheet()).toMatch(/^Sjøslag · The sea of December 28, 2026\n/);
});

test('a medal and a best are told as new once, and the medal then stands in Statistics', async () => {
  await using phone = await Phone.open({ options: { level: 'easy', rules: QUICK }, play: played(sink, 8) });
  await phone.step(sink);
  await phone.sees(/New personal best.* New medals: Deckhand, All ships home/);
  for (const wayBack of [
    ['Review', 'Back'],
    ['Menu', 'Last game'],
  ]) {
    await phone.tap(...wayBack);
    expect(await phone.text()).toMatch(/^(?!.*New ).*Your best: 9 shots.* Deckhand/);
  }
  await phone.tap('Menu');
  await phone.tap('Statistics');
  await phone.sees(
    /^Statistics Player 1 Player 2 Medals: 2 of 14 Deckhand\. Earned\. First mate\. Not earned yet\./,
  );
  await phone.tap('The seven seas');
  expect(await phone.text('[role="status"].card')).toContain('So far 1 of 7.');
});
