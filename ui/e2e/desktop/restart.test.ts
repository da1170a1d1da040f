import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Desktop } from '../support/desktop';
import {
  miss,
  missEvery,
  pickPreset,
  playSteps,
  playToTheEnd,
  sink,
  startAgainstComputer,
  startForTwo,
  step,
} from '../support/games';
import { OWN, until, WATERS } from '../support/player';
import { seeded } from '../support/random';

const shownAnswers = async (app: Desktop): Promise<string[]> =>
  app.run(() =>
    [...document.querySelectorAll('[role="grid"]')].flatMap((grid) =>
      [...grid.querySelectorAll('[role="gridcell"]')].flatMap((cell) => {
        const answer = cell.getAttribute('aria-label')?.match(/^(\w+), (miss|hit|sunk)$/);
        return answer
          ? `${grid.getAttribute('aria-label')} ${answer[1]} ${answer[2] === 'miss' ? 'water' : 'ship'}`
          : [];
      }),
    ),
  );

test('after each of 20 kills at random moments, every answer that was shown is still there', () =>
  Desktop.with({ options: { level: 'hard' }, size: [360, 640] }, async (app) => {
    const random = seeded(1);
    const tactic = missEvery(3);
    let games = 0;
    await pickPreset(app, 'Quick');
    await startAgainstComputer(app);

    for (let kill = 0; kill < 20; kill++) {
      let [shown, isKilled] = [await shownAnswers(app), false];
      const playing = (async () => {
        while (await step(app, tactic)) shown = await shownAnswers(app);
        shown = await shownAnswers(app);
      })().catch((error) => isKilled || error);
      await sleep(50 + random() * 600);
      isKilled = true;
      await app.kill();
      expect(await playing).not.toBeInstanceOf(Error);

      await app.start();
      await app.enabled('Start');
      await app.tap((await app.control('Last game')) ? 'Last game' : 'Continue');
      await until('the boards', async () => Object.keys(await app.cells(WATERS)).length);
      expect(await shownAnswers(app)).toEqual(expect.arrayContaining(shown));
      await until('a calm screen', async () => (await app.targets()).length || app.control('Play again'));
      const isOver = Boolean(await app.control('Play again'));
      const [wins, losses] = (await app.score())?.split(' – ').map(Number) ?? [];
      expect(wins + losses).toBe((games += Number(isOver)));
      if (isOver) await app.tap('Play again', 'Random', 'Ready');
      await app.waitForTurn();
    }
  }));

test('options, the score and a finished game survive a restart, until all is erased', () =>
  Desktop.with({ options: {} }, async (app) => {
    await app.choose('Easy', 'A hit shoots again');
    await startAgainstComputer(app);
    await playToTheEnd(app, sink);
    await app.restart();
    expect([
      await app.score(),
      (await app.control('Easy'))?.isOn,
      (await app.control('A hit shoots again'))?.isOn,
    ]).toEqual(['1 – 0', true, true]);
    await app.tap('Last game');
    await expect.poll(() => app.cellsThatAre(OWN, 'ship')).toHaveLength(17);

    await app.tap('Rules and more', 'Settings', 'Erase everything', 'Erase');
    await app.sees('Everything is erased.');
    expect(readdirSync(app.folder).filter((file) => file.includes('.json'))).toEqual([]);
    await app.restart();
    expect([await app.control('Last game'), (await app.control('Medium'))?.isOn]).toEqual([null, true]);
  }));

test('a reload or a cancelled new game loses nothing, and two players resume at the hand-over', () =>
  Desktop.with({ options: {} }, async (app) => {
    await startAgainstComputer(app);
    await playSteps(app, 3, miss);
    await app.waitForTurn();
    const shown = await shownAnswers(app);
    await app.reload();
    expect(await shownAnswers(app)).toEqual(shown);
    await app.tap('Menu', 'Start', 'Cancel', 'Continue', 'Rules and more', 'Give up', 'Cancel');
    await expect.poll(() => shownAnswers(app)).toEqual(shown);

    await app.tap('Menu', '2 players', 'Start', 'Random', 'Ready', 'I am', 'Random', 'Ready', 'I am');
    await app.sees('Your turn');
    for (const leave of [() => app.reload(), () => app.restart().then(() => app.tap('Continue'))]) {
      await leave();
      await app.sees('Pass the device');
      expect(await app.cells(OWN)).toEqual({});
      await app.tap('I am Player 1');
      await app.sees('Your turn');
    }
  }));

test('a torn store is restored, a newer game is left alone, and the player is told', () =>
  Desktop.with({ options: {} }, async (app) => {
    await app.choose('Hard');
    await app.kill();
    writeFileSync(join(app.folder, 'settings.json'), '{"options": {"le');
    writeFileSync(join(app.folder, 'game.json'), '{"version": 99}');
    await app.start();
    await app.sees('restored from the last good copy');
    await app.sees('A saved game is from a newer version');
    await app.tap('OK');
    await expect.poll(() => app.control('OK')).toBeNull();
    expect((await app.control('Hard'))?.isOn).toBe(true);
    await startAgainstComputer(app);
    expect(readFileSync(join(app.folder, 'game.json'), 'utf8')).toBe('{"version": 99}');
    await app.restart();
    await app.tap('Continue');
    await app.waitForTurn();
  }));

test('when the game cannot be saved there is a warning, and play goes on', () =>
  Desktop.with({ options: { opponent: 'person' } }, async (app) => {
    mkdirSync(join(app.folder, 'game.json.tmp'));
    await startForTwo(app);
    await app.sees('Cannot save');
    await app.tap('I am');
    await app.waitForTurn();
    rmSync(join(app.folder, 'game.json.tmp'), { recursive: true });
    await app.tapCell(WATERS, 'E7');
    await expect.poll(() => app.text()).not.toContain('Cannot save');
    expect(app.record().shots.first).toEqual(['E7']);
  }));
