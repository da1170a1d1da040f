/** Where things stand while a game goes on, and the player's text size in each way that a phone brings it. */
import { expect, test } from 'vitest';
import { PRESETS, type Language, type Setup } from '../../src/bindings';
import { CLASSIC, missEvery, OPEN_SEA, SALVO, sink } from '../support/games';
import { layoutFaults } from '../support/inspect';
import { Phone } from '../support/phone';
import { OWN, type Box } from '../support/player';
import { openScene, type SceneName } from '../support/scenes';
import { inBattle, played } from '../support/script';
import { IS_SWEEP } from '../support/sweep';
import { LANGUAGES, textsIn } from '../support/texts';

const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [768, 1024],
  [1280, 800],
];

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function atEachSize<T>(phone: Phone, look: () => Promise<T>): Promise<T[]> {
  const seen = [];
  for (const [width, height] of SIZES) seen.push(await phone.resize(width, height).then(look));
  return seen;
}

const rootPixels = (phone: Phone): Promise<number> =>
  phone.settle().then(() => phone.run(() => parseFloat(getComputedStyle(document.documentElement).fontSize)));

test('"I am" never stands where "Ready" or "End turn" stood', async () => {
  await using phone = await openScene('placing, complete');
  for (const name of ['Ready', 'End turn']) {
    const before = await atEachSize(phone, () => phone.find(name));
    await phone.tap(name);
    const after = await atEachSize(phone, () => phone.find('I am'));
    expect(SIZES.filter((_, at) => overlap(before[at], after[at]))).toEqual([]);
    await phone.skipAhead(played(sink, 1));
  }
});

test('the largest rules fit', async () => {
  const fleet = [8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1];
  const rules: Setup = { ...OPEN_SEA, fleet, salvo: true, mines: 10, starter: 'lot' };
  await using phone = await Phone.open({ options: { rules, opponent: 'person', language: 'nb' } });
  await phone.tap('Start', 'Tilfeldig');
  expect((await atEachSize(phone, () => layoutFaults(phone))).flat()).toEqual([]);
  await phone.skipAhead(inBattle);
  expect((await atEachSize(phone, () => layoutFaults(phone))).flat()).toEqual([]);
});

test.each([CLASSIC, SALVO, { ...CLASSIC, mines: 3 }])(
  'no message in Bokmål moves anything or is clipped: Salvo $salvo, $mines mines',
  async (rules) => {
    await using phone = await Phone.open({
      options: { language: 'nb', level: 'hard', rules },
      play: inBattle,
    });
    const places = () =>
      phone.page.locator('.battle > div').evaluateAll((panes) => panes.map((pane) => pane.style.cssText));
    const [first, { mines }, messages] = [await places(), phone.record(), new Set<string>()];
    for (let fired = 0; fired + (rules.salvo ? 5 : 1) < 17; fired = phone.record().shots.first.length) {
      await phone.skipAhead((script) =>
        script.fire((open, ships) => sink(open, [...mines.second, ...ships], 'first'), 1),
      );
      await phone.waitForTurn();
      messages.add(await phone.text('.status'));
      expect([await places(), await layoutFaults(phone)]).toEqual([first, []]);
    }
    expect(messages.size).toBeGreaterThan(2);
    expect(await phone.text('header')).toContain('Vanskelig');
  },
);

test.each(IS_SWEEP ? PRESETS : (['russian', 'openSea', 'salvo'] as const))(
  '%s fits 360 × 640 from placing to the result',
  async (preset) => {
    await using phone = await Phone.open({
      play: (script) => script.change({ kind: 'editRules', edit: { preset } }),
    });
    const tactic = missEvery(5);
    await phone.tap('Start', 'Random');
    expect(await layoutFaults(phone)).toEqual([]);
    await phone.tap('Ready');
    for (let step = 0; step < (preset === 'salvo' ? 6 : 2); step++) await phone.step(tactic);
    expect(await layoutFaults(phone)).toEqual([]);
    await (IS_SWEEP ? phone.playToTheEnd(tactic) : phone.skipAhead((script) => script.fire(tactic)));
    expect([await phone.score(), await layoutFaults(phone)]).toEqual(['1 – 0', []]);
  },
);

test('upright from 390 × 800, the cells of the player’s own board are 20 px or more', async () => {
  await using phone = await Phone.open({ size: [390, 800], play: inBattle });
  expect((await phone.find([OWN, 'A1'])).width).toBeGreaterThanOrEqual(20);
});

test.each([
  ['an iPhone', 375, 667],
  ['an iPad', 820, 1180],
])(
  'on %s (%i × %i) the text follows the system from its smallest size up to double',
  async (_, width, height) => {
    await using phone = await openScene('battle', { size: [width, height] });
    const plain = await rootPixels(phone);
    for (const pixels of [14, 17, 23, 33, 53]) {
      // Chromium lacks the font that iOS sizes, so the page's gauge is given that font's size.
      await phone.page
        .locator('.system-text')
        .evaluate((gauge, size) => (gauge.style.fontSize = size), `${pixels}px`);
      expect((await rootPixels(phone)) / plain).toBeCloseTo(Math.min(pixels / 17, 2));
      expect.soft(await layoutFaults(phone), `${pixels} px`).toEqual([]);
    }
  },
);

test('on Android the text and its boxes follow the default font size, which MainActivity.kt sets', async () => {
  await using phone = await openScene('battle');
  const browser = await phone.page.context().newCDPSession(phone.page);
  for (const pixels of [14, 21, 32]) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard: pixels } });
    expect(await rootPixels(phone)).toBe(pixels);
    expect.soft(await layoutFaults(phone), `${pixels} px`).toEqual([]);
  }
});

test.each<SceneName>(['placing', 'mines at a table', 'hand-over after mines', 'battle', 'salvo', 'hunt'])(
  'in Bokmål at 360 × 640, what %s has to say is 12 px or more, and grows with the text size',
  async (scene) => {
    await using phone = await openScene(scene);
    await phone.set({ language: 'nb' });
    const sizes = [];
    for (const text of [1, 2]) {
      await phone.resize(360, 640, text);
      expect(await layoutFaults(phone)).toEqual([]);
      const message = phone.page.locator('.status, [role="status"] .fitted, .note .fitted');
      sizes.push(await message.evaluate((box) => parseFloat(getComputedStyle(box).fontSize)));
    }
    expect(sizes[1]).toBeGreaterThanOrEqual(Math.max(15, 1.1 * sizes[0]));
  },
);

test('in every language, a table at 360 × 640 has room to tell of skipped turns', async () => {
  await using phone = await openScene('mines at a table');
  for (const language of LANGUAGES) {
    await phone.set({ language: language as Language });
    const unsaid = (await phone.page.locator('[data-unsaid]').allTextContents()).join();
    expect.soft(unsaid).not.toContain(textsIn(language)('battle-skipsLeft', { turns: 1 }));
  }
});
