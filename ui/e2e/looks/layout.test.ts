import { afterAll, describe, expect, test } from 'vitest';
import { PRESETS, type Setup } from '../../src/bindings';
import { missEvery, pickPreset, playSteps, playToTheEnd } from '../support/games';
import { layoutFaults } from '../support/inspect';
import { closeBrowser, Phone, SIZES } from '../support/phone';
import { OWN, WATERS, type Box } from '../support/player';
import { inScene, rulesOf } from '../support/scenes';
import { PRESET_NAMES } from '../support/texts';

afterAll(closeBrowser);

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each(SIZES)('at %i × %i', (width, height) => {
  const size = [width, height] as const;

  test('"I am" never stands where "Ready" or "End turn" stood', () =>
    Phone.with({ size, options: { opponent: 'person' } }, async (phone) => {
      await phone.tap('Start', 'Random');
      const ready = await phone.enabled('Ready');
      await phone.tap('Ready');
      expect(overlap(ready, await phone.enabled('I am'))).toBe(false);
      await phone.tap('I am', 'Random', 'Ready');
      await playSteps(phone, 2, missEvery(1));
      const endTurn = await phone.enabled('End turn');
      await phone.tap('End turn');
      expect(overlap(endTurn, await phone.enabled('I am'))).toBe(false);
    }));

  test('the largest rules fit', () => {
    const fleet = [8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1];
    const rules: Setup = { ...PRESETS[2][1], fleet, salvo: true, mines: 10, starter: 'lot' };
    return Phone.with({ size, options: { rules, opponent: 'person', language: 'nb' } }, async (phone) => {
      await phone.tap('Start', 'Tilfeldig');
      await phone.enabled('Klar');
      expect(await layoutFaults(phone)).toEqual([]);
      await phone.tap('Klar', 'Jeg er', 'Tilfeldig', 'Klar', 'Jeg er');
      await phone.waitForTurn();
      expect(await layoutFaults(phone)).toEqual([]);
    });
  });
});

test.each(['classic', 'salvo', 'minefield'] as const)(
  'no message moves anything or is clipped: %s in Bokmål',
  (preset) =>
    Phone.with({ options: { language: 'nb', level: 'hard', rules: rulesOf(preset) } }, async (phone) => {
      const places = () =>
        phone.run(() =>
          [...document.querySelectorAll<HTMLElement>('.battle > div')].map((pane) => pane.style.cssText),
        );
      await phone.stopClock();
      await phone.tap('Start', 'Tilfeldig', 'Klar');
      const [first, { fleets, mines }, messages] = [await places(), phone.record(), new Set<string>()];
      for (const cell of [...mines.second, ...fleets.second.slice(0, -1)]) {
        await phone.tapCell(WATERS, cell);
        if ((await phone.control('Skyt'))?.isEnabled) await phone.tap('Skyt');
        for (let reply = 0; reply < 3; reply++) await phone.pass(1);
        messages.add(await phone.text('.status'));
        expect([await places(), await layoutFaults(phone)]).toEqual([first, []]);
      }
      expect(messages.size).toBeGreaterThan(3);
      expect(await phone.text('header')).toContain('Vanskelig');
    }),
);

test('upright from 390 × 800, the cells of the player’s own board are 20 px or more', () =>
  inScene('battle', { size: [390, 800] }, async (phone) => {
    expect((await phone.cellBox(OWN, 'A1')).width).toBeGreaterThanOrEqual(20);
  }));

test.each(PRESET_NAMES)('%s is played to the end by touch at 360 × 640', (preset) =>
  Phone.with({}, async (phone) => {
    await pickPreset(phone, preset);
    await phone.tap('Start', 'Random');
    await phone.enabled('Ready');
    expect(await layoutFaults(phone)).toEqual([]);
    await phone.tap('Ready');
    const tactic = missEvery(5);
    await playSteps(phone, 7, tactic);
    expect(await layoutFaults(phone)).toEqual([]);
    await playToTheEnd(phone, tactic);
    expect([await phone.score(), await layoutFaults(phone)]).toEqual(['1 – 0', []]);
  }),
);
