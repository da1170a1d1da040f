import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ALPHABETS, spotOf } from '../../src/board/geometry';
import { Desktop } from '../support/desktop';
import { until } from '../support/player';
import { textsIn } from '../support/texts';

const [OWN, WATERS] = (['yourFleet', 'opponentsWaters'] as const).map((key) => textsIn('ru')(key));

/** X's numbers for the keys that have these signs on a Russian keyboard. А is on the key of F. */
const KEYCODES = Object.fromEntries(
  Object.entries({ '1234567890': 10, ЙЦУКЕНГШЩЗ: 24, ФЫВАПРОЛДЖ: 38, ЯЧСМИТЬБЮ: 52, '\n': 36 }).flatMap(
    ([row, first]) => [...row].map((sign, at) => [sign, String(first + at)]),
  ),
);

/** Presses keys by their places, as fingers do. The layout decides what they type. */
const type = (signs: string): void =>
  void execFileSync('xdotool', ['key', ...[...signs].map((sign) => KEYCODES[sign])]);

function takeRussianKeyboard(): void {
  execFileSync('xdotool', ['search', '--sync', '--onlyvisible', '--name', 'slag$', 'windowfocus', '--sync']);
  // xdotool's keyboard arrives with its first key, and brings a layout of its own.
  execFileSync('xdotool', ['key', 'Shift_L']);
  execFileSync('setxkbmap', ['ru']);
}

test('a Russian system gets a whole game in Russian, with its cells typed on a Russian keyboard', async () =>
  // The first of the system's languages is one that the game lacks.
  {
    await using app = await Desktop.open({
      environment: { LANG: 'be_BY.UTF-8', LANGUAGE: 'be_BY:ru_RU:en' },
    });
    expect(await app.run(() => document.documentElement.lang)).toBe('ru');
    takeRussianKeyboard();
    await app.sees('Морской бой');
    await app.tap(textsIn('ru')('menu-changeRules'), 'Классика', textsIn('ru')('editor-done'));
    await app.choose('Попал');
    await app.tap('Играть', [OWN, 'A1']);
    await app.sees('Осталось поставить 4 корабля.');
    for (const [placed, cell] of ['Б3', 'В5', 'Г7', 'Ж10'].entries()) {
      type(`${cell}\n`);
      await app.sees(placed < 3 ? `поставить ${3 - placed} кораб` : 'Всё на местах.');
    }
    expect(await app.cellsThatAre(OWN, 'корабль')).toEqual(
      expect.arrayContaining(['Б3', 'Д3', 'Ж10', 'З10']),
    );
    await app.tap('В бой');
    await expect.poll(() => app.focused()).toBe('А1, не обстреляна');

    await app.waitForTurn();
    const ships = app.record().fleets.second;
    const water = (await app.targets()).filter((cell) => !ships.includes(cell)).slice(-4);
    const answers = new Set<string>();
    for (const cell of [...water, ...ships]) {
      const name = ALPHABETS.cyrillic[spotOf(cell).column] + cell.slice(1);
      await app.waitForTurn();
      type(`${name}\n`);
      const said = new RegExp(`Вы: ${name} – ([а-я]+)`);
      answers.add(
        await until(`the answer to ${name}`, async () => (await app.text('[role="log"]')).match(said)?.[1]),
      );
    }
    expect([...answers]).toEqual(['мимо', 'ранил', 'убил']);
    await app.sees('Вы победили!');
    await app.sees('Все убиты · 21 выстрел');
    expect(await app.cellsThatAre(WATERS, 'убит')).toHaveLength(17);
    expect(await app.text()).not.toMatch(/[A-Z]/i);
  });
