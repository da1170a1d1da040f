/** Colour, motion, sound, speech, haptics and Android's Back. */
import { expect, test } from 'vitest';
import { CLASSIC, miss, sink } from '../support/games';
import { greysIn } from '../support/inspect';
import { Phone } from '../support/phone';
import { OWN, WATERS } from '../support/player';
import { inBattle } from '../support/script';

/** The middle of a cell in grey, which leaves out the grid lines and the frame round the latest shot. */
async function greys(phone: Phone, grid: string, cell: string): Promise<number[]> {
  const { x, y, width } = await phone.find([grid, cell]);
  return greysIn(phone, {
    x: x + width * 0.15,
    y: y + width * 0.15,
    width: width * 0.7,
    height: width * 0.7,
  });
}

const difference = (one: number[], other: number[]): number =>
  one.filter((grey, at) => Math.abs(grey - other[at]) > 40).length / one.length;

test.each([
  ['light', 'none'],
  ['dark', 'none'],
  ['light', 'active'],
] as const)(
  'every state can be told from every other in greyscale: %s, forced colours %s',
  async (theme, forcedColors) => {
    const rules = { ...CLASSIC, fleet: [3, 2], noTouching: true, mines: 3 };
    const options = { theme, rules, level: 'easy', confirmShots: true } as const;
    await using phone = await Phone.open({
      size: [1280, 800],
      context: { forcedColors },
      options,
      play: inBattle,
    });
    const { fleets, mines } = phone.record();
    const water = () =>
      phone
        .cellsThatAre(WATERS, 'not shot')
        .then((open) => miss(open, [...fleets.second, ...mines.second], 'first'));
    await phone.fireAt(mines.second[0], fleets.second[0], ...fleets.second.slice(3));
    await phone.fireAt(await water());
    await phone.waitForTurn();
    await phone.tap([WATERS, await water()]);
    await phone.pass(3000);

    const looks: [string, number[]][] = [];
    for (const state of [
      'not shot',
      'miss',
      'hit',
      'sunk',
      'mine',
      'sure water',
      'aimed',
      'ship',
      'own mine',
    ]) {
      const grid = ['ship', 'own mine'].includes(state) ? OWN : WATERS;
      const look = await greys(phone, grid, (await phone.cellsThatAre(grid, state))[0]);
      for (const [other, rival] of looks)
        expect.soft(difference(look, rival), `${state}, ${other}`).toBeGreaterThanOrEqual(0.04);
      looks.push([state, look]);
    }
    const otherWater = await greys(phone, WATERS, (await phone.cellsThatAre(WATERS, 'not shot'))[40]);
    expect(difference(looks[0][1], otherWater)).toBeLessThan(0.01);
  },
);

test.each(['light', 'dark'] as const)(
  'in %s forced colours, switches and choices show their state',
  async (colorScheme) => {
    await using phone = await Phone.open({ context: { forcedColors: 'active', colorScheme } });
    for (const [name, least] of [
      ['Ships may not touch', 0.03],
      ['Admiral', 0.3],
      ['2 players', 0.3],
    ] as const) {
      const off = await greysIn(phone, await phone.find(name));
      await phone.choose(name);
      expect(difference(off, await greysIn(phone, await phone.find(name))), name).toBeGreaterThan(least);
    }
  },
);

test('in forced colours, a tap does not black out the board', async () => {
  await using phone = await Phone.open({ context: { forcedColors: 'active' }, play: inBattle });
  const highlights = await phone.run(() =>
    [...document.querySelectorAll('[role="grid"]')].map((grid) =>
      getComputedStyle(grid).getPropertyValue('-webkit-tap-highlight-color'),
    ),
  );
  expect(highlights).toEqual(Array(2).fill('rgba(0, 0, 0, 0)'));
});

test('a shot is animated, unless the system asks for less motion', async () => {
  await using phone = await Phone.open({ play: inBattle });
  const isAnimated = () =>
    phone.run(() =>
      [...document.querySelectorAll('main *')].some((one) => getComputedStyle(one).animationName !== 'none'),
    );
  await phone.step(sink);
  expect(await isAnimated()).toBe(true);
  await phone.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await isAnimated()).toBe(false);
});

test('the theme follows the system until one is picked', async () => {
  await using phone = await Phone.open({ context: { colorScheme: 'dark' } });
  const paper = () => phone.run(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(await paper()).toBe('rgb(10, 24, 36)');
  await phone.tap('Settings', 'Light');
  expect(await paper()).toBe('rgb(246, 240, 225)');
});

test.each([
  ['WebKitGTK', 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15', true],
  ['any other web view', undefined, false],
])(
  'in %s, what the live regions say is handed to the shell only if it must be',
  async (_, userAgent, isHanded) => {
    await using phone = await Phone.open({ context: { userAgent } });
    await phone.tap('Start', 'Random', 'Ready');
    await phone.step(sink);
    await phone.waitForTurn();
    const spoken = phone.sent.filter(({ command }) => command === 'announce').map(({ args }) => args.text);
    const turn = /You start\. Your turn\. You: \w+ – hit! ?Seal: \w+ – .* Your turn\.$/;
    expect(spoken.join(' ')).toMatch(isHanded ? turn : /^$/);
  },
);

const ON_ANDROID = {
  context: { userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0.0.0 Mobile' },
  play: inBattle,
};

test('a shot is heard and felt, unless that is switched off', async () => {
  await using phone = await Phone.open(ON_ANDROID);
  await phone.evaluate(`window.sounds = 0; const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) { sounds++; start.call(this, at); }; null`);
  async function signalsAfter(cell: string): Promise<unknown> {
    await phone.fireAt(cell);
    for (const time of [1, 5000]) await phone.pass(time);
    return [
      await phone.evaluate('sounds'),
      phone.sent.filter(({ command, reply }) => command === 'knock' && reply.includes('Ok')).length,
    ];
  }
  const signals = await signalsAfter('A1');
  expect(signals).not.toContain(0);
  await phone.tap('Rules and more', 'Settings', 'Sound', 'Haptics', 'Back');
  expect([await signalsAfter('C3'), phone.record().shots.second.length]).toEqual([signals, 2]);
});

test('sound that a call has cut off for good is back at the next touch', async () => {
  await using phone = await Phone.open({ play: inBattle });
  await phone.evaluate(`window.heardIn = []; const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) { heardIn.push(this.context); start.call(this, at); }; null`);
  await phone.fireAt('A1');
  await phone.until('a sound', () => phone.evaluate('heardIn.length'));
  await phone.evaluate(`Object.defineProperty(heardIn[0], 'state', { value: 'interrupted' }); null`);
  await phone.fireAt('C3');
  await phone.until('a sound after the call', () => phone.evaluate('heardIn.at(-1) !== heardIn[0]'));
});

test.each([
  ['a phone for two', false, 'person', 2],
  ['a phone for one', false, 'computer', 0],
  ['a desktop', true, 'person', 0],
] as const)(
  '%s is told of so many touches as can keep its screen on',
  async (_, isDesktop, opponent, touches) => {
    await using phone = await Phone.open({ isDesktop, options: { opponent }, play: inBattle });
    await phone.tap('Rules and more', 'Close');
    expect(phone.touches).toBe(touches);
  },
);

test("Android's Back closes a question, leaves a page, goes to the menu, and is then let go", async () => {
  await using phone = await Phone.open(ON_ANDROID);
  await phone.tap('Rules and more', 'Settings', 'Erase everything');
  for (const sign of ['Confirm each shot', 'Your turn', 'Continue']) {
    await phone.evaluate('pressBack()');
    await phone.sees(sign);
  }
  const calls = await phone.evaluate('plugins.filter((call) => call.includes("app|"))');
  expect(calls).toEqual(['plugin:app|register_listener', 'plugin:app|remove_listener']);
});

test("Android's Back leads from another place on the menu to Battle", async () => {
  await using phone = await Phone.open({ context: ON_ANDROID.context });
  await phone.tap('Duels');
  await phone.sees('New duel');
  await phone.evaluate('pressBack()');
  await phone.sees('Ships may not touch');
});
