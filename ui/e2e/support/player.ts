/** Plays the app as a person would: it finds controls by their names, and taps where they are drawn. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Side } from '../../src/bindings';
import { cellsOf } from '../../src/board/geometry';
import { LANGUAGES, longTexts, textsIn } from './texts';

const TEXTS = [...LANGUAGES.map(textsIn), longTexts];
export const OWN = `^(${TEXTS.map((t) => t('yourFleet')).join('|')})`;
export const WATERS = `^(${TEXTS.map((t) => t('opponentsWaters')).join('|')})`;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export async function until<T>(
  what: string,
  probe: () => Promise<T> | T,
  { seconds = 20, longestPause = 100 } = {},
): Promise<NonNullable<T>> {
  const end = Date.now() + seconds * 1000;
  // Most waits are short. Asking often through a long one only takes time from the other tests.
  for (let pause = 10; Date.now() < end; pause = Math.min(2 * pause, longestPause)) {
    const found = await probe();
    if (found) return found;
    await sleep(pause);
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export const middle = ({ x, y, width, height }: Box): [number, number] => [x + width / 2, y + height / 2];

export const DOUBLE_TAP_MILLISECONDS = 410;

/** A player, or a bare page of the browser. */
type Page = Pick<Player, 'evaluate'>;

/** A new observer reports in the next real frame, after the app's own, whatever a test has done to the clock. */
const NEXT_FRAME = `new Promise((measured) =>
  new ResizeObserver((_, observer) => measured(observer.disconnect())).observe(document.documentElement))`;

/**
 * A function of the page that counts a reply for `settle` until it has come. A player taps on while Rust works on
 * the slow commands, unless a warning is up, which their reply would take away.
 */
export const COUNTED = `((command, reply) => {
  if (['advance', 'review', 'level_shots'].includes(command) && !document.querySelector('.warning')) return reply;
  window.awaited = (window.awaited ?? 0) + 1;
  return reply.finally(() => window.awaited--);
})`;

const IS_STILL = `!window.awaited && !('guarded' in document.body.dataset)`;

/**
 * Waits until the app takes taps again, after a new screen or a board that has moved. A reply that is still on its
 * way may bring a new screen or take a warning away, and the app learns with the next frame that the screen has moved.
 */
export async function settle(page: Page): Promise<void> {
  await until('the guard', () => page.evaluate(`${IS_STILL} && ${NEXT_FRAME}.then(() => ${IS_STILL})`), {
    longestPause: 40,
  });
}

export abstract class Player {
  #lastTap = { x: NaN, y: NaN, at: 0 };
  /** Where the app keeps its files. */
  abstract readonly folder: string;
  /** Taps at once, whether or not the app will take it. */
  abstract tapAt(x: number, y: number): Promise<void>;
  abstract press(...keys: string[]): Promise<void>;
  abstract screenshot(path: string): Promise<void>;
  abstract evaluate(expression: string): Promise<unknown>;

  /** Runs `script` in the page. It can use nothing but its arguments. */
  run<Arguments extends unknown[], T>(
    script: (...args: Arguments) => T,
    ...args: Arguments
  ): Promise<Awaited<T>> {
    // tsx wraps named functions in a helper, which the page lacks.
    return this.evaluate(`((__name) => (${script})(...${JSON.stringify(args)}))((f) => f)`) as Promise<
      Awaited<T>
    >;
  }

  async nextFrame(): Promise<void> {
    await this.evaluate(NEXT_FRAME);
  }

  text(selector = 'main'): Promise<string> {
    return this.run(
      (selector) => document.querySelector<HTMLElement>(selector)?.innerText.replace(/\s+/g, ' ') ?? '',
      selector,
    );
  }

  async sees(words: string | RegExp): Promise<void> {
    await until(`the text ${words}`, async () => {
      const text = await this.text();
      return typeof words === 'string' ? text.includes(words.replace(/\s+/g, ' ')) : words.test(text);
    });
  }

  /** The control whose name begins with `name`. An open dialog hides all others. */
  control(name: string): Promise<(Box & { isEnabled: boolean; isOn: boolean }) | null> {
    return this.run((name) => {
      const controls = (document.querySelector('dialog') ?? document).querySelectorAll(
        'button, input, textarea, summary',
      );
      const found = [...controls].find((one) =>
        (one.getAttribute('aria-label') ?? one.textContent ?? '').trim().startsWith(name),
      );
      if (!found) return null;
      if (!found.closest('.bar, .battle, .placing')) found.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = found.getBoundingClientRect();
      const isEnabled = !found.matches(':disabled, [aria-disabled="true"]');
      return {
        x,
        y,
        width,
        height,
        isEnabled,
        isOn: found.matches('[aria-pressed="true"], [aria-checked="true"]'),
      };
    }, name);
  }

  enabled(name: string): Promise<Box> {
    return until(`the control ${name}`, async () => {
      const control = await this.control(name);
      return control?.isEnabled ? control : null;
    });
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) await this.tapOnce(() => this.enabled(name));
  }

  settle(): Promise<void> {
    return settle(this);
  }

  /** Taps the middle of what `find` gives, late enough for it not to be a double tap or an accident. */
  async tapOnce(find: () => Promise<Box>): Promise<void> {
    const last = this.#lastTap;
    const [x, y] = middle(await find());
    if (Math.hypot(x - last.x, y - last.y) < 24) await sleep(last.at + DOUBLE_TAP_MILLISECONDS - Date.now());
    const point = await until('a still screen', async () => {
      await this.settle();
      const box = await find();
      // The screen may have changed while the control was sought.
      return (await this.evaluate(IS_STILL)) ? middle(box) : null;
    });
    await this.tapAt(...point);
    this.#lastTap = { x: point[0], y: point[1], at: Date.now() };
  }

  /** Taps switches or options, and waits until each is on. */
  async choose(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.tap(name);
      await until(`${name} to be on`, async () => (await this.control(name))?.isOn);
    }
  }

  /** The state of each cell of a grid, by its name, row by row. */
  async cells(grid: string): Promise<Record<string, string>> {
    const names = await this.run((grid) => {
      const found = [...document.querySelectorAll('[role="grid"]')].find((one) =>
        one.getAttribute('aria-label')?.match(grid),
      );
      return [...(found?.querySelectorAll('[role="gridcell"]') ?? [])].map(
        (cell) => cell.getAttribute('aria-label') ?? '',
      );
    }, grid);
    return Object.fromEntries(names.map((name) => name.split(', ')));
  }

  async cellsThatAre(grid: string, state: string): Promise<string[]> {
    return Object.entries(await this.cells(grid)).flatMap(([cell, found]) => (found === state ? cell : []));
  }

  /** The cells that may be fired at now. */
  targets(): Promise<string[]> {
    return this.run(() =>
      [...document.querySelectorAll<HTMLElement>('[role="gridcell"][aria-disabled="false"]')].map(
        (cell) => cell.dataset.cell ?? '',
      ),
    );
  }

  async waitForTurn(): Promise<void> {
    await until('the turn', async () => (await this.targets()).length);
  }

  /** A cell of a grid. Of two grids with the same name, it takes the one that is played. */
  cellBox(grid: string, cell: string): Promise<Box> {
    return until(`the cell ${cell}`, () =>
      this.run(
        (grid, cell) => {
          const grids = [...document.querySelectorAll('[role="grid"]')].filter((one) =>
            one.getAttribute('aria-label')?.match(grid),
          );
          const played = grids.find((one) => one.querySelector('[aria-disabled="false"]')) ?? grids[0];
          const found = played?.querySelector(`[data-cell="${cell}"]`);
          found?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
          return found ? (found.getBoundingClientRect().toJSON() as Box) : null;
        },
        grid,
        cell,
      ),
    );
  }

  async tapCell(grid: string, cell: string): Promise<void> {
    await this.tapOnce(() => this.cellBox(grid, cell));
  }

  async score(): Promise<string | undefined> {
    return (await this.text('[aria-label="Scoreboard"]')).match(/\d+ – \d+/)?.[0];
  }

  /** The `data` of the game that was played last. */
  savedGame() {
    const names = readdirSync(this.folder).filter((name) => /^game(\.\d+)?\.json$/.test(name));
    const games = names.map((name) => JSON.parse(readFileSync(join(this.folder, name), 'utf8')).data);
    return games.reduce((last, game) => (game.order > last.order ? game : last));
  }

  /** Types into the field whose name begins with `name`, in the place of what it holds. */
  async fill(name: string, text: string): Promise<void> {
    await this.tap(name);
    await this.run((text) => {
      const field = document.activeElement as HTMLInputElement;
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }, text);
  }

  /** The saved game. The page cannot know the fleets, but a test may look them up here. */
  record(): { fleets: Record<Side, string[]>; mines: Record<Side, string[]>; shots: Record<Side, string[]> } {
    type Layout = { ships: string[]; mines?: string[] };
    type Action = { place?: Layout; hide?: Layout; fire?: string[] };
    const actions: [Side, Action][] = this.savedGame().played.record.actions;
    const bySide = (cells: (action: Action) => string[] | undefined): Record<Side, string[]> => {
      const of = (side: Side): string[] =>
        actions.flatMap(([by, action]) => (by === side && cells(action)) || []);
      return { first: of('first'), second: of('second') };
    };
    return {
      fleets: bySide(({ place, hide }) => (place ?? hide)?.ships.flatMap(cellsOf)),
      mines: bySide(({ place }) => place?.mines),
      shots: bySide(({ fire }) => fire),
    };
  }
}
