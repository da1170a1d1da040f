/** A double tap on anything does what a single tap does. The clock is stopped, so each gap is exact. */
import { expect, test } from 'vitest';
import type { Phone } from '../support/phone';
import { openScene, SCENE_NAMES, type SceneName } from '../support/scenes';
import { IS_SWEEP } from '../support/sweep';

const GAPS = IS_SWEEP ? [50, 200, 350] : [350];
const SCENES: SceneName[] = IS_SWEEP ? SCENE_NAMES : ['head start', 'placing', 'battle'];

/** Every control, and of each board a cell by the corner and one in the middle. Like ones in a list count once. */
function controlsOf(phone: Phone): Promise<string[]> {
  return phone.run(() => {
    const found = (document.querySelector('dialog') ?? document).querySelectorAll(
      'button:not(.unseen), input, summary, [data-cell="B1"], [data-cell="E5"]',
    );
    const nameOf = (one: Element): string =>
      one.matches('[data-cell]')
        ? `${one.closest('[role="grid"]')?.ariaLabel} ${one.getAttribute('data-cell')}`
        : `${one.parentElement?.ariaLabel ?? ''} ${one.ariaLabel ?? one.textContent}`.replace(
            /\d+|(?<=Review):.*/g,
            '',
          );
    const controls = new Map([...found].reverse().map((one) => [nameOf(one), one]));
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

/** All that the page shows, and how many commands Rust has been sent. */
async function stateOf(phone: Phone): Promise<object> {
  const page = await phone.run(() => [
    document.querySelector('main')?.innerText,
    ...[...document.querySelectorAll<HTMLElement>('button, details, [role="gridcell"]')].map((one) =>
      [one.ariaLabel, one.ariaPressed, one.ariaChecked, one.hasAttribute('open'), one.offsetWidth].join(),
    ),
  ]);
  return { page, commands: phone.sent.length };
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
