/** Plays the app as a person would: it finds controls by their names, and taps where they are drawn. */
import { setTimeout as sleep } from 'node:timers/promises';
import { other } from '../../src/board/sides';
import { recordIn, savedGame, type GameRecord, type StoredOptions } from './files';
import type { Tactic } from './games';
import type { Play } from './script';

export const OWN = '^Your fleet';
export const WATERS = "^Opponent's waters";

/** A little longer than the app guards against accidents. */
export const GUARD_MILLISECONDS = 410;

/** A new observer reports in the next real frame, after the app's own, whatever a test has done to the clock. */
export const NEXT_FRAME = `new Promise((measured) =>
  new ResizeObserver((_, observer) => measured(observer.disconnect())).observe(document.documentElement))`;

/** What a device has been through when a test takes it up. */
export interface Stage {
  options?: StoredOptions;
  size?: readonly [number, number];
  /** Writes files before the session opens its folder. */
  stored?: (folder: string) => void;
  play?: Play;
  /** The session under Chromium is on a phone, unless this is set. */
  isDesktop?: boolean;
}

export type Box = Record<'x' | 'y' | 'width' | 'height', number>;
export type Point = [number, number];
/** A control's name, or a grid and a cell. */
export type Target = string | [string, string];
export type Probe<T> = () => Promise<T> | T;

export const middle = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

/** Asks until `probe` finds something, with a `pause` in between. The limit is only for a test that has failed. */
export async function until<T>(
  what: string,
  probe: Probe<T>,
  pause = () => sleep(25),
): Promise<NonNullable<T>> {
  for (const end = Date.now() + 60_000; Date.now() < end; await pause()) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export abstract class Player {
  /** Where the app keeps its files. */
  abstract readonly folder: string;
  /** Taps at once, whether or not the app will take it. */
  abstract tapAt(x: number, y: number): Promise<void>;
  abstract evaluate(expression: string): Promise<unknown>;
  /** Waits until Rust has answered, the screen is still, and a tap would count. */
  abstract settle(): Promise<void>;

  until<T>(what: string, probe: Probe<T>): Promise<NonNullable<T>> {
    return until(what, probe);
  }

  /** Runs `script` in the page. It can use nothing but its arguments. */
  run<A extends unknown[], T>(script: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    // tsx wraps named functions in a helper, which the page lacks.
    const call = `((__name) => (${script})(...${JSON.stringify(args)}))((f) => f)`;
    return this.evaluate(call) as Promise<Awaited<T>>;
  }

  text(selector = 'main'): Promise<string> {
    return this.run(
      (selector) => document.querySelector<HTMLElement>(selector)?.innerText.replace(/\s+/g, ' ') ?? '',
      selector,
    );
  }

  /** What a screen reader was told last. */
  said(): Promise<string> {
    return this.text('[role="log"] :last-child');
  }

  async sees(words: string | RegExp): Promise<void> {
    let text = '';
    await this.until(`the text ${words}`, async () => {
      text = await this.text();
      return typeof words === 'string' ? text.includes(words.replace(/\s+/g, ' ')) : words.test(text);
    }).catch((error) => Promise.reject(new Error(`${error.message} The screen has: ${text}`)));
  }

  /** The name of what has the focus. */
  focused(): Promise<string> {
    return this.run(() =>
      (document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? '').trim(),
    );
  }

  /** The control whose name begins with `name`. An open dialog hides all others. */
  control(name: string): Promise<(Box & { isEnabled: boolean; isOn: boolean }) | null> {
    return this.run((name) => {
      const scope = document.querySelector('dialog') ?? document;
      const controls = [...scope.querySelectorAll('button, input, textarea, summary')];
      const found = controls.find((one) => (one.ariaLabel ?? one.textContent).trim().startsWith(name));
      if (!found) return null;
      if (!found.closest('.bar, .battle, .placing')) found.scrollIntoView({ block: 'center' });
      const isEnabled = !found.matches(':disabled, [aria-disabled="true"]');
      const isOn = found.matches('[aria-pressed="true"], [aria-checked="true"]');
      return { ...found.getBoundingClientRect().toJSON(), isEnabled, isOn };
    }, name);
  }

  /** Waits for an enabled control or a cell. Of two grids with the same name, it takes the one that is played. */
  find(target: Target): Promise<Box> {
    return this.until(`the control ${target}`, async () => {
      if (typeof target === 'string')
        return this.control(target).then((found) => (found?.isEnabled ? found : null));
      return this.run(([grid, cell]) => {
        const grids = [...document.querySelectorAll('[role="grid"]')].filter((one) =>
          one.ariaLabel?.match(grid),
        );
        const played = grids.find((one) => one.querySelector('[aria-disabled="false"]')) ?? grids[0];
        const found = played?.querySelector(`[data-cell="${cell}"]`);
        found?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        return found?.getBoundingClientRect().toJSON() as Box | undefined;
      }, target);
    });
  }

  /** Each tap comes late enough not to be a double tap or an accident. */
  async tap(...targets: Target[]): Promise<void> {
    for (const target of targets) {
      await this.find(target);
      await this.settle();
      await this.tapAt(...middle(await this.find(target)));
    }
  }

  /** Taps switches or options, and waits until each is on. */
  async choose(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.tap(name);
      await this.until(`${name} to be on`, async () => (await this.control(name))?.isOn);
    }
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

  /** The state of each cell of a grid, by its name, row by row. */
  async cells(grid: string): Promise<Record<string, string>> {
    const names = await this.run((grid) => {
      const found = [...document.querySelectorAll('[role="grid"]')].find((one) => one.ariaLabel?.match(grid));
      return [...(found?.querySelectorAll('[role="gridcell"]') ?? [])].map((cell) => cell.ariaLabel ?? '');
    }, grid);
    return Object.fromEntries(names.map((name) => name.split(', ')));
  }

  async cellsThatAre(grid: string, state: string): Promise<string[]> {
    return Object.entries(await this.cells(grid)).flatMap(([cell, found]) => (found === state ? cell : []));
  }

  /** The cells that take a tap now. */
  targets(): Promise<string[]> {
    return this.run(() =>
      [...document.querySelectorAll('[role="gridcell"][aria-disabled="false"]')].map(
        (cell) => cell.getAttribute('data-cell') ?? '',
      ),
    );
  }

  async waitForTurn(): Promise<void> {
    await this.until('the turn', () =>
      this.run(() => document.querySelector('[data-phase="aim"] [aria-disabled="false"]') !== null),
    );
  }

  /** Waits for each turn, taps the cell, and confirms the shot where that is asked for. */
  async fireAt(...cells: string[]): Promise<void> {
    for (const cell of cells) {
      await this.waitForTurn();
      await this.tap([WATERS, cell]);
      if ((await this.control('Fire'))?.isEnabled) await this.tap('Fire');
    }
  }

  /** Does the next thing that a battle asks for. False once the game is over. */
  async step(tactic: Tactic): Promise<boolean> {
    const next = await this.until('something to do', () =>
      this.run(() => {
        const buttons = [...document.querySelectorAll('button:enabled:not([aria-disabled="true"])')];
        const isThere = (name: string) =>
          buttons.some((button) => button.textContent.trim().startsWith(name));
        const open = [
          ...document.querySelectorAll('[data-phase="aim"] [aria-disabled="false"][aria-label*="not shot"]'),
        ];
        const cells = open.length ? open.map((cell) => cell.getAttribute('data-cell') ?? '') : null;
        return ['Play again', 'Send', 'End turn', 'I am', 'Fire'].find(isThere) ?? cells;
      }),
    );
    if (next === 'Play again' || next === 'Send') return false;
    const shooter = savedGame(this.folder).holder;
    const ships = this.record().fleets[other(shooter)];
    await this.tap(typeof next === 'string' ? next : [WATERS, tactic(next, ships, shooter)]);
    return true;
  }

  async playToTheEnd(tactic: Tactic): Promise<void> {
    while (await this.step(tactic));
  }

  async score(): Promise<string | undefined> {
    return (await this.text('[aria-label="Scoreboard"]')).match(/\d+ – \d+/)?.[0];
  }

  record(): GameRecord {
    return recordIn(this.folder);
  }
}
