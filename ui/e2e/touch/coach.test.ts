import { afterAll, expect, test } from 'vitest';
import { writeHabits } from '../support/files';
import { miss, pickPreset, playToTheEnd, sink, startAgainstComputer, startForTwo } from '../support/games';
import { closeBrowser, Phone } from '../support/phone';
import { until, WATERS } from '../support/player';
import { rulesOf } from '../support/scenes';
import { withHistory } from '../support/tour';

afterAll(closeBrowser);

test('a hint brings its cell into a close-up that has been panned away', () =>
  Phone.with({}, async (phone) => {
    const isStarInView = () =>
      phone.run(() => {
        const [star, view] = ['.best', '.zoomed'].map((it) =>
          document.querySelector(it)?.getBoundingClientRect(),
        );
        if (!star || !view) return false;
        return (
          star.left > view.left && star.right < view.right && star.top > view.top && star.bottom < view.bottom
        );
      });
    await pickPreset(phone, 'Open sea');
    await startAgainstComputer(phone);
    await phone.tap('Zoom in');
    for (const corner of [9999, 0]) {
      await phone.page.locator('.zoomed').evaluate((chart, to) => chart.scrollTo(to, to), corner);
      await phone.tap('Hint');
      await expect.poll(isStarInView).toBe(true);
      await phone.tap('Hint');
    }
  }));

test('an old game shows its players, result and fleets, and Statistics keeps its place', () =>
  Phone.with({ prepare: withHistory }, async (phone) => {
    const scrolled = () => phone.run(() => document.querySelector('.scroller')?.scrollTop ?? 0);
    await phone.tap('Statistics', 'Show all');
    const oldest = phone.page.getByRole('button', { name: /Game 1 / });
    await oldest.scrollIntoViewIfNeeded();
    await phone.settle();
    const place = await scrolled();
    await phone.tapOnce(() => until('the oldest game', () => oldest.boundingBox()));
    await phone.sees(/ won!? Player 1 against \w/);
    expect(await phone.page.getByRole('grid').count()).toBe(2);
    await phone.tap('Back');
    await expect.poll(scrolled).toBe(place);
    expect(place).toBeGreaterThan(500);
  }));

test('a finding leads to its shot, for either of two players', () =>
  Phone.with({ options: { opponent: 'person' } }, async (phone) => {
    await startForTwo(phone);
    await playToTheEnd(phone, sink);
    await phone.tap('Review');
    await phone.choose('Player 2');
    await phone.sees('A lucky game');
    const shot = await phone.text('.luck .aside');
    await phone.tap('Luck');
    await phone.sees(`${shot} had a`);
    await phone.tap('Back');
    await expect.poll(async () => (await phone.control('Player 2'))?.isOn).toBe(true);
  }));

test('a shot of a salvo is called one of the best cells, and never as good as any', () =>
  Phone.with({}, async (phone) => {
    await pickPreset(phone, 'Salvo');
    await startAgainstComputer(phone);
    for (const cell of ['E5', 'F5', 'E6', 'F6', 'A1']) await phone.tapCell(WATERS, cell);
    await phone.tap('Fire');
    await until('the salvo', async () => phone.record().shots.second.length);
    await phone.waitForTurn();
    await phone.tap('Rules and more', 'Give up', 'Give up', 'Review', 'Shot by shot');
    await phone.sees('Shot 1: E5 had a chance of 21 %, one of the 5 best cells for this salvo.');
  }));

async function giveUpAfterAShot(phone: Phone): Promise<void> {
  await startAgainstComputer(phone);
  await phone.tapCell(WATERS, 'B2');
  await phone.waitForTurn();
  await phone.tap('Rules and more', 'Give up', 'Give up');
}

test('Admiral tells what it has learned, after a game and in Statistics, until it forgets', () =>
  Phone.with({ options: { level: 'admiral' }, prepare: writeHabits }, async (phone) => {
    const across = /Your ships lie across 5\d times out of 55\. By chance it would be about 2\d\./;
    await giveUpAfterAShot(phone);
    await phone.sees(/What Admiral has learned Your ships/);
    await phone.tap('What Admiral has learned');
    await phone.sees(across);
    await phone.sees('Likeliest:');
    await phone.tap('Back', 'Menu', 'Statistics');
    await phone.sees(across);
    await phone.tap('Menu', 'Settings', 'Make Admiral forget', 'Forget', 'Menu');
    await giveUpAfterAShot(phone);
    await phone.sees('What Admiral has learned Nothing yet.');
  }));

test('only a result against Admiral tells what it has learned', () =>
  Phone.with({ options: { level: 'hard' }, prepare: writeHabits }, async (phone) => {
    await giveUpAfterAShot(phone);
    await phone.sees('Play again');
    expect(await phone.control('What Admiral has learned')).toBeNull();
  }));

test('hiding in the same places is faulted, and leads to the shot that found it', () =>
  Phone.with({ options: { level: 'admiral', rules: rulesOf('quick') } }, async (phone) => {
    await startAgainstComputer(phone);
    for (let game = 1; game < 4; game++) {
      await phone.tapCell(WATERS, 'B2');
      await phone.waitForTurn();
      await phone.tap('Rules and more', 'Give up', 'Give up', 'Play again', 'Use my last fleet', 'Ready');
      await phone.waitForTurn();
    }
    await playToTheEnd(phone, miss);
    await phone.tap('Review');
    await phone.sees(/Hide somewhere new: \d ships lay just where you have had ships before\./);
    const shot = (await phone.text('.habit .aside')).replace('Your opponent’s shot', 'Shot');
    await phone.tap('Next time');
    await phone.sees(`${shot} had a`);
    await phone.sees('Did it cheat?');
  }));
