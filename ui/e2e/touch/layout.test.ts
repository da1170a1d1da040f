import { afterAll, describe, expect, test } from 'vitest';
import { PRESETS, type Setup } from '../../src/bindings';
import { missEvery, pickPreset, playSteps, playToTheEnd } from '../support/games';
import { layoutFaults } from '../support/inspect';
import { closeBrowser, Phone, SIZES } from '../support/phone';
import type { Box } from '../support/player';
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
      await phone.enabled('Gi opp');
      expect(await layoutFaults(phone)).toEqual([]);
    });
  });
});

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
