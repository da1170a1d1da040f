import { expect, test } from 'vitest';
import { decimal, list, listWithAnd, percent, setLanguage, t } from './text.svelte';
import { translator } from './translator';

const samples = () => [t('shots', { shots: 1 }), t('shots', { shots: 1200 }), decimal(-0.5), decimal(44)];

test('plurals, numbers and lists follow the language', async () => {
  await setLanguage('nb');
  expect(samples()).toEqual(['1 skudd', '1\u00a0200 skudd', '−0,5', '44,0']);
  expect([list([5, 4, 3]), listWithAnd(['a', 'b'])]).toEqual(['5, 4, 3', 'a og b']);
  await setLanguage('en');
  expect(samples()).toEqual(['1 shot', '1,200 shots', '−0.5', '44.0']);
  expect([list([5, 4, 3]), listWithAnd(['a', 'b'])]).toEqual(['5, 4, 3', 'a and b']);
});

test('only what is certain is shown as 0 or 100 %', () =>
  expect([0, 4, 5, 994, 999, 1000].map(percent)).toEqual(
    ['0', '<1', '1', '99', '>99', '100'].map((number) => `${number}\u00a0%`),
  ));

test('a language without a catalogue gets English', async () => {
  await setLanguage('tlh');
  expect(t('menu')).toBe('Menu');
});

test('a text that is missing or broken comes in English, with English plurals', async () => {
  await setLanguage('en');
  // In Russian, 21 takes the form for one.
  const russian = translator('ru', 'menu = Меню\nplayer = Игрок { $misspelt }', t);
  expect([russian('menu'), russian('player', { number: 2 }), russian('shots', { shots: 21 })]).toEqual([
    'Меню',
    'Player 2',
    '21 shots',
  ]);
});
