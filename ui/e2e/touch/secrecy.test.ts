/** Two players on one device: nobody's fleet is ever there for the other to see. */
import { expect, test } from 'vitest';
import type { Side } from '../../src/bindings';
import { missEvery, QUICK } from '../support/games';
import { Phone } from '../support/phone';
import { middle, OWN } from '../support/player';
import { inBattle } from '../support/script';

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

test('through a whole game with double taps, the page holds only the fleet of whoever holds the device', async () => {
  await using phone = await Phone.open({
    options: { opponent: 'person', rules: { ...QUICK, fleet: [3, 2], mines: 2 } },
  });
  const doubleTap = async (name: string): Promise<void> => {
    const point = middle(await phone.find(name));
    await phone.tap(name);
    await phone.tapAt(...point);
    expect(await phone.text('h1')).toBe('Pass the device');
  };
  await watchPage(phone);
  await phone.tap('Start', 'Random');
  await doubleTap('Ready');
  await phone.tap('I am', 'Random');
  await doubleTap('Ready');
  const tactic = missEvery(3);
  while (await phone.step(tactic))
    if ((await phone.control('End turn'))?.isEnabled) await doubleTap('End turn');

  const { fleets, mines } = phone.record();
  const secrets = (side: Side): string[] => [...fleets[side], ...mines[side]];
  const seen = await sightings(phone);
  for (const { heading, holder, cells, hulls, spoken } of seen) {
    if (heading === 'Pass the device') expect([cells, hulls, spoken]).toEqual([[], 0, '']);
    expect(secrets(holder === 'Player 1' ? 'first' : 'second')).toEqual(expect.arrayContaining(cells));
    expect(hulls).toBeLessThanOrEqual(2);
  }
  expect(new Set(seen.filter(({ hulls }) => hulls).map(({ holder }) => holder)).size).toBe(2);
});

test('the boards are gone as soon as the app is hidden or loaded anew, and come back behind the hand-over', async () => {
  await using phone = await Phone.open({ options: { opponent: 'person' }, play: inBattle });
  expect(await phone.hide()).toBe(0);
  await phone.tap('I am Player 1');
  expect(await phone.cellsThatAre(OWN, 'ship')).toHaveLength(17);
  await phone.load();
  expect([await phone.text('h1'), await phone.cells(OWN)]).toEqual(['Pass the device', {}]);
});

test('through a whole game at a table, no fleet is shown and nobody passes the device', async () => {
  await using phone = await Phone.open({
    options: { opponent: 'person', tableMode: true, rules: { ...QUICK, fleet: [3, 2] } },
    play: inBattle,
  });
  await watchPage(phone);
  await phone.playToTheEnd(missEvery(4));
  const seen = await sightings(phone);
  expect(seen.length).toBeGreaterThan(10);
  expect(
    seen.filter(({ heading, cells, hulls }) => cells.length || hulls || heading.includes('Pass')),
  ).toEqual([]);
  expect([await phone.text('h1'), await phone.score()]).toEqual(['Player 1 won!', '1 – 0']);
});
