/** Keeping, finding and telling apart own rules. */
import { afterAll, expect, test } from 'vitest';
import { playToTheEnd, sink, startAgainstComputer } from '../support/games';
import { closeBrowser, Phone } from '../support/phone';
import { OWN } from '../support/player';
import { rulesOf } from '../support/scenes';

afterAll(closeBrowser);

const [classic, quick] = [rulesOf('classic'), rulesOf('quick')];

test('a name in use is asked about, and a typed name is saved by "Done"', () =>
  Phone.with(
    { options: { ownRules: [{ name: 'Hytta', setup: { ...classic, size: 8 } }] } },
    async (phone) => {
      await phone.tap('Change rules', 'Increase: Mines');
      await phone.fill('Name these rules', 'hytta');
      await phone.tap('Save');
      await phone.sees('Replace “hytta”?');
      await phone.tap('Cancel');
      await phone.sees('Hytta 8 × 8');
      await phone.tap('Done', 'Replace');
      await phone.sees('Change rules hytta 10 × 10 · ships of 5, 4, 3, 3, 2 · 1 mine');

      await phone.tap('Change rules', 'Increase: Mines');
      await phone.fill('Name these rules', 'To miner');
      await phone.tap('Done');
      await phone.enabled('Start');
      await phone.tap('Change rules');
      await phone.sees(/hytta .* 1 mine To miner .* 2 mines/);
    },
  ));

test('going back from rules that cannot be played leaves the rules as they were', () =>
  Phone.with({ options: { rules: quick, ownRules: [{ name: 'Hytta', setup: quick }] } }, async (phone) => {
    await phone.tap('Change rules', 'Hytta', 'Done');
    await phone.tap('Change rules', 'Small boats', ...Array(5).fill('Decrease: Board'));
    await phone.sees('The fleet needs more room');
    await phone.tap('Menu');
    await phone.sees('Hytta 7 × 7 · ships of 4, 3, 2');
  }));

test('they come first, show all that differs, and keep their names beside a preset and in the statistics', () => {
  const ownRules = [
    { name: 'Hytta', setup: quick },
    {
      name: 'Alt',
      setup: { ...quick, noTouching: true, hitShootsAgain: true, mines: 2, starter: 'lot' as const },
    },
    { name: 'Salver', setup: { ...quick, salvo: true, starter: 'second' as const } },
  ];
  return Phone.with({ options: { ownRules, level: 'easy' } }, async (phone) => {
    await phone.tap('Change rules');
    const board = '7 × 7 · ships of 4, 3, 2';
    await phone.sees(
      `Change rules OWN RULES Hytta ${board} ` +
        `Alt ${board} · Ships may not touch · A hit shoots again · 2 mines · Starter by lot ` +
        `Salver ${board} · Salvo · The opponent starts WAYS TO PLAY`,
    );
    await phone.choose('Quick', 'Hytta');
    expect((await phone.control('Quick'))?.isOn).toBe(false);
    await phone.tap('Done');
    await startAgainstComputer(phone);
    await playToTheEnd(phone, sink);
    await phone.tap('Menu', 'Change rules', 'Delete Hytta', 'Delete', 'Done', 'Statistics');
    await phone.sees(/Easy Hytta 1\/1 .* against Easy · Hytta/);
  });
});

test('sixteen ships of 4 fit 12 × 12 without touching', () =>
  Phone.with(
    { options: { rules: { ...classic, size: 12, fleet: Array(15).fill(4), noTouching: true } } },
    async (phone) => {
      await phone.tap('Change rules', 'Increase: Ship of 4', 'Done', 'Start', 'Random');
      await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toHaveLength(64);
    },
  ));

test('a search that gives up does not call the rules impossible', () =>
  Phone.with(
    { options: { rules: { ...classic, size: 12, fleet: Array(18).fill(3), noTouching: true } } },
    async (phone) => {
      await phone.tap('Change rules', 'Increase: Ship of 3');
      await phone.sees('The search for a way to fit this fleet gave up. There may be one');
    },
  ));
