/** A double tap does what a single tap does, but on a control that is meant to be tapped again. The clock is stopped, so each gap is exact. */
import { expect, test } from 'vitest';
import type { Phone } from '../support/phone';
import { middle, OWN, type Target } from '../support/player';
import { openScene, SCENE_NAMES, type SceneName } from '../support/scenes';
import { IS_SWEEP } from '../support/sweep';

const GAPS = IS_SWEEP ? [50, 200, 350] : [350];
const SCENES: SceneName[] = IS_SWEEP ? SCENE_NAMES : ['head start', 'placing', 'battle', 'sonar'];

/** Every control that does not repeat, and of each board a cell by the corner and one in the middle. Like ones in a list count once. */
function controlsOf(phone: Phone): Promise<string[]> {
  return phone.run(() => {
    const found = (document.querySelector('dialog') ?? document).querySelectorAll(
      'button:not(.unseen), input, [data-cell="B1"], [data-cell="E5"]',
    );
    // A cell that is land or already shot is refused in words at every tap.
    const repeats = (one: Element): boolean =>
      one.matches('[role="grid"]:has([aria-disabled="false"]) [aria-disabled="true"]') ||
      one.matches('[data-phase="listen"] [aria-disabled="true"]') ||
      // While a duel is watched, each tap brings a shot.
      one.matches('[data-phase="awaitComputer"] [data-cell]') ||
      one.matches('[role="switch"], .placing .list *, .placing [aria-label$=", ship"]') ||
      /^(Increase|Decrease|Rotate|Random|Undo|Clear|Hint|Swap|Next shot|Previous shot|Show more|Step|Speed)/.test(
        (one.ariaLabel ?? one.textContent).trim(),
      );
    const nameOf = (one: Element): string =>
      one.matches('[data-cell]')
        ? `${one.closest('[role="grid"]')?.ariaLabel} ${one.getAttribute('data-cell')}`
        : `${one.parentElement?.ariaLabel ?? ''} ${one.ariaLabel ?? one.textContent}`.replace(
            /\d+|(?<=Review):.*|.*(?=Not open yet)/g,
            '',
          );
    const controls = new Map(
      [...found]
        .filter((one) => !repeats(one))
        .reverse()
        .map((one) => [nameOf(one), one]),
    );
    Object.assign(window, { controls });
    return [...controls.keys()];
  });
}

async function pointOf(phone: Phone, name: string): Promise<[number, number]> {
  await controlsOf(phone);
  return phone.run((name) => {
    const control = (window as unknown as { controls: Map<string, Element> }).controls.get(name);
    if (!control) throw new Error(`There is no ${name}.`);
    if (!control.closest('.bar, .battle, .placing')) control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, name);
}

/** All that the page shows, and how many shots Rust has been sent. */
async function stateOf(phone: Phone): Promise<object> {
  const page = await phone.run(() => [
    document.querySelector('main')?.innerText,
    ...[...document.querySelectorAll<HTMLElement>('button, details, [role="gridcell"]')].map((one) =>
      [one.ariaLabel, one.ariaPressed, one.ariaChecked, one.hasAttribute('open'), one.offsetWidth].join(),
    ),
  ]);
  return { page, shots: phone.sent.filter(({ args }) => JSON.stringify(args).includes('"move"')).length };
}

test.each(SCENES)('%s', async (scene) => {
  await using first = await openScene(scene);
  const controls = await controlsOf(first);
  const left = controls.flatMap((name) => GAPS.map((gap) => ({ name, gap })));
  let answered = 0;

  // The scene is set up anew whenever a tap has left it.
  while (left.length) {
    await using phone = await openScene(scene);
    const isStillThere = async () => String(await controlsOf(phone)) === String(controls);
    for (let next = left.pop(); next; next = (await isStillThere()) ? left.pop() : undefined) {
      const point = await pointOf(phone, next.name);
      const before = await stateOf(phone);
      await phone.tapAt(...point);
      await phone.pass(next.gap);
      const afterOne = await stateOf(phone);
      await phone.tapAt(...point);
      expect.soft(await stateOf(phone), `${next.name}, ${next.gap} ms`).toEqual(afterOne);
      answered += Number(JSON.stringify(before) !== JSON.stringify(afterOne));
      await phone.pass(3000);
      await phone.settle();
    }
  }
  // Or the taps would not have reached the controls.
  expect(answered).toBeGreaterThanOrEqual((GAPS.length * controls.length) / 3);
});

async function tapTwice(phone: Phone, target: Target): Promise<void> {
  await phone.settle();
  const point = middle(await phone.find(target));
  await phone.tapAt(...point);
  await phone.pass(120);
  await phone.tapAt(...point);
}

test('two quick taps on "+", "Next shot" and a switch both count', async () => {
  await using editor = await openScene('rules');
  for (const control of ['Increase: Mines', 'Ships may not touch']) await tapTwice(editor, control);
  await editor.sees('Mines 2');
  expect((await editor.control('Ships may not touch'))?.isOn).toBe(false);
  await using review = await openScene('shot by shot');
  await tapTwice(review, 'Next shot');
  await review.sees('Shot 5');
});

test.each([0, 200])(
  'two quick taps on "Random", a ship or a ship in the list both count, with answers after %i ms',
  async (lag) => {
    await using phone = await openScene('menu');
    const shipsAfterTwo = async (target: Target) => {
      await tapTwice(phone, target);
      for (let answer = 0; answer < 4; answer++) await phone.pass(lag);
      return (await phone.cellsThatAre(OWN, 'ship')).join(' ');
    };
    await phone.tap('Start');
    await phone.lag({ act: lag });
    await shipsAfterTwo('Carrier');
    await phone.sees('Carrier, down');
    expect(await shipsAfterTwo([OWN, 'B2'])).toBe('B2 B3 B4 B5 B6');
    await phone.press('Escape');
    expect(await shipsAfterTwo([OWN, 'B2'])).toBe('B2 C2 D2 E2 F2');
    await shipsAfterTwo('Random');
    expect(phone.sent.filter(({ args }) => JSON.stringify(args).includes('random'))).toHaveLength(2);

    await phone.press('Escape');
    await phone.lag({});
    await phone.tap([OWN, (await phone.cellsThatAre(OWN, 'not shot'))[0]]);
    await phone.sees('Tap a ship first.');
  },
);
