import { expect, test } from 'vitest';
import { withHistory } from '../support/files';
import { miss, missEvery, OPEN_SEA, QUICK, SALVO, sink } from '../support/games';
import { Phone, type PhoneSetup } from '../support/phone';
import { middle, WATERS } from '../support/player';
import { openScene } from '../support/scenes';
import { givenUp, inBattle, played, type Play } from '../support/script';

const GIVE_UP = ['Rules and more', 'Give up', 'Give up'];

test('on Open sea a hint is an estimate, is brought into a close-up that was panned away, and is counted', async () => {
  await using phone = await Phone.open({ options: { rules: OPEN_SEA }, play: inBattle });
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
  await phone.tap('Zoom in');
  for (const corner of [9999, 0]) {
    await phone.page.locator('.zoomed').evaluate((chart, to) => chart.scrollTo(to, to), corner);
    await phone.tap('Hint');
    await phone.sees(/Best chance: \w+, \d+ % \(estimate\)/);
    await expect.poll(isStarInView).toBe(true);
    await phone.tap('Hint');
  }
  await phone.fireAt('A1');
  await phone.tap(...GIVE_UP);
  await phone.sees('1 hint used.');
  await phone.tap('Review', 'Shot by shot');
  await phone.sees(/Shot 1: .*\(estimate\)/);
});

test('a review that is left before it is complete is asked for no further, and its slider picks a shot', async () => {
  let leave: (() => Promise<void>) | undefined;
  const intercept: PhoneSetup['intercept'] = (_, ask) => (leave?.() ?? Promise.resolve()).then(ask);
  await using phone = await Phone.open({ options: { level: 'easy' }, play: played(missEvery(2)), intercept });
  const asked = () => phone.sent.filter(({ command }) => command === 'review').length;
  leave = () => phone.page.keyboard.press('Escape');
  await phone.tap('Review');
  expect([asked(), await phone.text('h1')]).toEqual([1, 'You won!']);
  leave = undefined;
  await phone.tap('Review', 'Shot by shot');
  await phone.page.getByRole('slider').fill('20');
  await phone.sees(/Shot 21: \w+ had a/);
  await phone.sees(/Luck \+\d/);
});

test('an old game shows its players, result and fleets, and Statistics keeps its place', async () => {
  await using phone = await Phone.open({ stored: withHistory });
  const scrolled = () => phone.run(() => document.querySelector('.scroller')?.scrollTop ?? 0);
  await phone.tap('Statistics', 'Show more');
  await phone.sees('Games 12 Wins 6');
  await phone.settle();
  const oldest = await phone.page.getByRole('button', { name: /Game 1 / }).evaluate((row) => {
    row.scrollIntoView({ block: 'center' });
    return row.getBoundingClientRect().toJSON();
  });
  await phone.settle();
  const place = await scrolled();
  await phone.tapAt(...middle(oldest));
  await phone.sees(/ won!? Player 1 against \w/);
  expect(await phone.page.getByRole('grid').count()).toBe(2);
  await phone.tap('Back');
  expect([await scrolled(), place > 500]).toEqual([place, true]);
});

test('a finding leads to its shot, for either of two players', async () => {
  await using phone = await Phone.open({ options: { opponent: 'person' }, play: played(sink) });
  await phone.tap('Review', 'Player 2');
  await phone.sees('A lucky game');
  const shot = await phone.text('.luck .aside');
  await phone.tap('Luck');
  await phone.sees(`${shot} had a`);
  await phone.tap('Back');
  expect((await phone.control('Player 2'))?.isOn).toBe(true);
});

test('a salvo is shown whole, and a shot of it is called one of the best cells and never as good as any', async () => {
  await using phone = await Phone.open({ options: { rules: SALVO }, play: inBattle });
  await phone.fireAt('E5', 'F5', 'E6', 'F6', 'A1');
  await phone.tap(...GIVE_UP, 'Review', 'Shot by shot');
  await phone.sees('Shot 1: E5 had a chance of 21 %, one of the 5 best cells for this salvo.');
  await phone.sees('Hits to expect from this salvo: 0.9. From the best: 1.1.');
  expect(await phone.cellsThatAre(WATERS, 'aimed')).toEqual(['A1', 'E5', 'F5', 'E6', 'F6']);
});

test('Admiral tells what it has learned, after a game and in Statistics, until it forgets', async () => {
  await using phone = await openScene('result against Admiral');
  const across = /Your ships lie across 5\d times out of 55\. By chance it would be about 2\d\./;
  await phone.sees(/What Admiral has learned Your ships/);
  await phone.tap('What Admiral has learned');
  await phone.sees(across);
  await phone.tap('Back', 'Menu', 'Statistics', 'What Admiral has learned');
  await phone.sees(across);
  await phone.tap('Back', 'Menu', 'Settings', 'Make Admiral forget', 'Forget', 'Menu');
  await phone.skipAhead(givenUp);
  await phone.tap('What Admiral has learned');
  await phone.sees('It names a habit only when chance cannot explain it');
});

const fourGamesWithOneFleet: Play = async (script) => {
  await givenUp(script);
  for (let game = 2; game <= 4; game++) {
    await script.act(
      { go: { kind: 'playAgain' } },
      { place: { kind: 'useLastFleet' } },
      { place: { kind: 'ready' } },
    );
    await script.fire(miss);
  }
};

test('hiding in the same places is faulted, and leads to the shot that found it', async () => {
  await using phone = await Phone.open({
    options: { level: 'admiral', rules: QUICK },
    play: fourGamesWithOneFleet,
  });
  await phone.tap('Review');
  await phone.sees(/Hide somewhere new: \d ships lay just where you have had ships before\./);
  const shot = (await phone.text('.habit .aside')).replace('Your opponent’s shot', 'Shot');
  await phone.tap('Next time');
  await phone.sees(`${shot} had a`);
  await phone.sees('Did it cheat?');
});
