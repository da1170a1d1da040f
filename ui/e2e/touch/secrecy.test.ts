/** Two players on one device: nobody's fleet is ever there for the other to see. */
import { afterAll, expect, test } from 'vitest';
import { PRESETS, type Setup, type Side, type View } from '../../src/bindings';
import { cellsOf } from '../../src/board/geometry';
import { other } from '../../src/board/sides';
import { missEvery, playToTheEnd, startForTwo, step } from '../support/games';
import { closeBrowser, Phone } from '../support/phone';
import { middle, OWN, until, WATERS } from '../support/player';
import { inScene } from '../support/scenes';

afterAll(closeBrowser);

const QUICK: Setup = { ...PRESETS[6][1], fleet: [4, 3, 2], mines: 2 };

interface Sighting {
  heading: string;
  /** Who last said "I am …". */
  holder: string;
  cells: string[];
  hulls: number;
  spoken: string;
}

/** Notes what the page holds after every change to it. */
function watchPage(phone: Phone): Promise<void> {
  return phone.run(() => {
    const sightings: Sighting[] = [];
    let holder = 'Player 1';
    addEventListener(
      'click',
      ({ target }) =>
        (holder =
          (target as Element).closest('[aria-disabled="false"]')?.textContent?.match(/I am (.*)/)?.[1] ??
          holder),
      true,
    );
    new MutationObserver(() => {
      const secret = document.querySelectorAll<HTMLElement>(
        '[aria-label$=", ship"], [aria-label$=", own mine"]',
      );
      sightings.push({
        heading: document.querySelector('h1')?.textContent?.trim() ?? '',
        holder,
        cells: [...secret].map((cell) => cell.dataset.cell ?? ''),
        // A ship that has just been sunk is drawn whole as it goes down.
        hulls: document.querySelectorAll('.chart :not(.foundering) > .afloat > .hull').length,
        spoken: document.querySelector('[role="log"]')?.textContent?.trim() ?? '',
      });
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    Object.assign(window, { sightings });
  });
}

const sightings = (phone: Phone) =>
  phone.evaluate('sightings.filter(({ heading }) => !heading.endsWith("won!"))') as Promise<Sighting[]>;
const screens = (phone: Phone) =>
  phone.replies.flatMap((reply) => (JSON.parse(reply).Ok as View | undefined)?.screen ?? []);

test('through a whole game with double taps, page and replies hold only the holder’s fleet', () =>
  Phone.with({ options: { opponent: 'person', rules: QUICK } }, async (phone) => {
    const doubleTap = async (name: string): Promise<void> => {
      const point = middle(await phone.enabled(name));
      await phone.tap(name);
      await phone.tapAt(...point);
      await phone.sees('Pass the device');
    };
    await watchPage(phone);
    await phone.tap('Start', 'Random');
    await doubleTap('Ready');
    await phone.tap('I am', 'Random');
    await doubleTap('Ready');
    const tactic = missEvery(3);
    while (await step(phone, tactic))
      if ((await phone.control('End turn'))?.isEnabled) await doubleTap('End turn');

    const { fleets, mines } = phone.record();
    const secrets = (side: Side): string[] => [...fleets[side], ...mines[side]];
    const seen = await sightings(phone);
    for (const { heading, holder, cells, hulls, spoken } of seen) {
      if (heading === 'Pass the device') expect([cells, hulls, spoken]).toEqual([[], 0, '']);
      expect(secrets(holder === 'Player 1' ? 'first' : 'second')).toEqual(expect.arrayContaining(cells));
      expect(hulls).toBeLessThanOrEqual(3);
    }
    expect(new Set(seen.filter(({ hulls }) => hulls).map(({ holder }) => holder)).size).toBe(2);

    let holder: Side = 'first';
    for (const screen of screens(phone)) {
      if (screen.kind === 'handover') {
        holder = screen.to;
        // It names no cell but those that were fired at, and no ship but a wreck.
        expect(JSON.stringify({ ...screen, fired: null })).not.toMatch(/"[A-T]\d/);
        const fired = phone.record().shots[other(holder)];
        const told = screen.fired?.reports.flatMap(({ cell, wreck }) => cellsOf(wreck ?? cell)) ?? [];
        expect(fired).toEqual(expect.arrayContaining(told));
      } else if (screen.kind === 'battle') {
        const wrecks = Object.values(screen.waters).flatMap(({ shots }) =>
          shots.flatMap((shot) => shot.wreck ?? []),
        );
        const ships = (JSON.stringify(screen).match(/[A-T]\d+-[A-T]\d+/g) ?? []).filter(
          (ship) => !wrecks.includes(ship),
        );
        expect(secrets(holder)).toEqual(
          expect.arrayContaining([...ships.flatMap(cellsOf), ...(screen.fleet?.mines ?? [])]),
        );
      }
    }
  }));

test('"I am" ignores taps for 400 ms', () =>
  inScene('placing, complete', {}, async (phone) => {
    await phone.tap('Ready');
    const point = middle(await until('the hand-over', () => phone.control('I am')));
    for (const [time, heading] of [
      [390, 'Pass the device'],
      [20, 'Player 2, place your fleet'],
    ] as const) {
      await phone.pass(time);
      await phone.tapAt(...point);
      await phone.pass(0);
      expect(await phone.text('h1')).toBe(heading);
    }
  }));

test('the boards are gone as soon as the app is hidden, and come back behind the hand-over', () =>
  Phone.with({ options: { opponent: 'person' } }, async (phone) => {
    await startForTwo(phone);
    await phone.tap('I am');
    await expect.poll(() => phone.cellsThatAre(OWN, 'ship')).toHaveLength(17);
    expect(await phone.hide()).toBe(0);
    await phone.enabled('I am Player 1');
  }));

test('at a table no fleet is shown, nobody passes the device, and a double tap is not the next player’s shot', () =>
  Phone.with(
    { options: { opponent: 'person', tableMode: true, rules: { ...QUICK, mines: 0 } } },
    async (phone) => {
      await startForTwo(phone);
      await phone.waitForTurn();
      await watchPage(phone);
      phone.replies.length = 0;
      const point = middle(await phone.cellBox(WATERS, 'D4'));
      await Promise.all([phone.tapAt(...point), phone.tapAt(...point)]);
      await phone.sees('Player 2 to fire.');
      await phone.waitForTurn();
      expect(phone.record().shots).toEqual({ first: ['D4'], second: [] });

      await playToTheEnd(phone, missEvery(5));
      expect((await sightings(phone)).filter(({ cells, hulls }) => cells.length || hulls)).toEqual([]);
      expect(
        screens(phone)
          .slice(0, -1)
          .filter((screen) => screen.kind !== 'battle' || screen.fleet),
      ).toEqual([]);
    },
  ));
