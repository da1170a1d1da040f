/** Colour, motion, sound, speech, haptics and Android's Back. */
import { afterAll, expect, test } from 'vitest';
import { PRESETS } from '../../src/bindings';
import { miss, playSteps, sink, startAgainstComputer } from '../support/games';
import { greysIn } from '../support/greys';
import { closeBrowser, Phone, type PhoneSetup } from '../support/phone';
import { OWN, WATERS } from '../support/player';

afterAll(closeBrowser);

/** The middle of a cell in grey, which leaves out the grid lines and the frame round the latest shot. */
async function greys(phone: Phone, grid: string, cell: string): Promise<number[]> {
  const { x, y, width } = await phone.cellBox(grid, cell);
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
  (theme, forcedColors) => {
    const rules = { ...PRESETS[0][1], fleet: [3, 2], noTouching: true, mines: 3 };
    return Phone.with(
      {
        size: [1280, 800],
        context: { forcedColors },
        options: { theme, rules, level: 'easy', confirmShots: true },
      },
      async (phone) => {
        await startAgainstComputer(phone);
        const { fleets, mines } = phone.record();
        for (const cell of [mines.second[0], fleets.second[0], ...fleets.second.slice(3)])
          await playSteps(phone, 2, () => cell);
        await playSteps(phone, 3, (targets, ships) =>
          miss(
            targets.filter((cell) => !mines.second.includes(cell)),
            ships,
            'first',
          ),
        );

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
          looks.push([state, await greys(phone, grid, (await phone.cellsThatAre(grid, state))[0])]);
        }
        const alike = looks.flatMap(([state, look], at) =>
          looks
            .slice(0, at)
            .flatMap(([other, rival]) => (difference(look, rival) < 0.04 ? `${state} ~ ${other}` : [])),
        );
        expect(alike).toEqual([]);
        const otherWater = await greys(phone, WATERS, (await phone.cellsThatAre(WATERS, 'not shot'))[40]);
        expect(difference(looks[0][1], otherWater)).toBeLessThan(0.01);
      },
    );
  },
);

test.each(['light', 'dark'] as const)(
  'in %s forced colours, switches and choices show their state',
  (colorScheme) =>
    Phone.with({ context: { forcedColors: 'active', colorScheme } }, async (phone) => {
      for (const [name, least] of [
        ['Ships may not touch', 0.03],
        ['Admiral', 0.3],
        ['2 players', 0.3],
      ] as const) {
        const off = await greysIn(phone, await phone.enabled(name));
        await phone.choose(name);
        expect(difference(off, await greysIn(phone, await phone.enabled(name))), name).toBeGreaterThan(least);
      }
    }),
);

test('in forced colours, a tap does not black out the board', () =>
  Phone.with({ context: { forcedColors: 'active' } }, async (phone) => {
    await startAgainstComputer(phone);
    const highlights = await phone.run(() =>
      [...document.querySelectorAll('[role="grid"]')].map((grid) =>
        getComputedStyle(grid).getPropertyValue('-webkit-tap-highlight-color'),
      ),
    );
    expect(highlights).toEqual(Array(2).fill('rgba(0, 0, 0, 0)'));
  }));

test.each([
  ['no-preference', true],
  ['reduce', false],
] as const)('with motion set to %s, a shot is animated: %s', (reducedMotion, isAnimated) =>
  Phone.with({ context: { reducedMotion } }, async (phone) => {
    await startAgainstComputer(phone);
    await playSteps(phone, 1, sink);
    expect(
      await phone.run(() =>
        [...document.querySelectorAll('main *')].some(
          (one) => getComputedStyle(one).animationName !== 'none',
        ),
      ),
    ).toBe(isAnimated);
  }),
);

test('the theme follows the system until one is picked', () =>
  Phone.with({ context: { colorScheme: 'dark' } }, async (phone) => {
    const paper = () => phone.run(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(await paper()).toBe('rgb(10, 24, 36)');
    await phone.tap('Settings', 'Light');
    await expect.poll(paper).toBe('rgb(246, 240, 225)');
  }));

const WEBKIT_GTK = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15';

test.each([
  ['WebKitGTK', WEBKIT_GTK, true],
  ['any other web view', undefined, false],
])(
  'in %s, what the live regions say is handed to the shell only if it must be',
  async (_, userAgent, isHanded) => {
    const spoken: string[] = [];
    const intercept: PhoneSetup['intercept'] = async (command, ask, { text }) => {
      if (command !== 'announce') return ask();
      spoken.push(String(text));
      return '{"Ok":null}';
    };
    await Phone.with({ context: { userAgent }, intercept }, async (phone) => {
      await startAgainstComputer(phone);
      await playSteps(phone, 1, sink);
      await expect.poll(() => phone.page.getByRole('log').textContent()).toContain('Computer:');
      const turn = /You start\. Your turn\. You: \w+ – hit! ?Computer: \w+ – .* Your turn\.$/;
      await expect.poll(() => spoken.join(' ')).toMatch(isHanded ? turn : /^$/);
    });
  },
);

const ANDROID = { context: { userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0.0.0 Mobile' } };

test('a shot is heard and felt, unless that is switched off', () =>
  Phone.with(ANDROID, async (phone) => {
    await phone.evaluate(`window.sounds = 0; const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) { sounds++; start.call(this, at); }; null`);
    const signals = async () => [
      await phone.evaluate('sounds'),
      await phone.evaluate('plugins.filter((call) => call.includes("haptics")).length'),
    ];
    await startAgainstComputer(phone);
    await phone.stopClock();
    const atFirst = await signals();
    await phone.tapCell(WATERS, 'A1');
    for (const time of [1, 5000]) await phone.pass(time);
    const before = await signals();
    expect(before.filter((count, at) => count === atFirst[at])).toEqual([]);
    await phone.tap('Rules and more', 'Settings', 'Sound', 'Haptics', 'Back');
    await phone.tapCell(WATERS, 'C3');
    for (const time of [1, 5000]) await phone.pass(time);
    expect([phone.record().shots.second.length, await signals()]).toEqual([2, before]);
  }));

test("Android's Back closes a question, leaves a page, goes to the menu, and is then let go", () =>
  Phone.with(ANDROID, async (phone) => {
    const back = () => phone.evaluate('pressBack()');
    await startAgainstComputer(phone);
    await phone.tap('Rules and more', 'Settings', 'Erase everything');
    for (const sign of ['Confirm each shot', 'Your turn', 'Continue']) {
      await back();
      await phone.sees(sign);
    }
    await expect
      .poll(() => phone.evaluate('plugins.filter((call) => call.includes("app|"))'))
      .toEqual(['plugin:app|register_listener', 'plugin:app|remove_listener']);
  }));
