/** Measures the release build. `docs/testing.md` gives the method. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { COMPOSITED, Desktop, type DesktopSetup } from '../support/desktop';
import { removeFolder, ROOT, TARGET } from '../support/files';
import { CLASSIC, miss, missEvery, OPEN_SEA, sink } from '../support/games';
import { until } from '../support/player';
import { megabytes, processorSeconds } from '../support/processes';
import { inBattle, played, type Script } from '../support/script';
import { LANGUAGES } from '../support/texts';
import { Framebuffer } from './framebuffer';
import { fillWithFamily, fillWithGames } from './histories';

const binary = join(TARGET, 'release/sjoslag');
const EMPTY = join(TARGET, 'release/examples/empty');
const NOT_COMPOSITED = { WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (what: string, times: number[], unit = 'ms'): void =>
  console.log(
    `${what}: ${median(times).toFixed(0)} ${unit} median, ${Math.max(...times).toFixed(0)} ${unit} worst of ${times.length}`,
  );

/** From each lift of the pointer until a frame is painted in which one more `selector` matches `pattern`. */
function timeAnswers(app: Desktop, selector: string, pattern: string): Promise<void> {
  return app.run(
    (selector, pattern) => {
      const times: number[] = [];
      const count = (): number =>
        [...document.querySelectorAll(selector)].filter((one) =>
          (one.getAttribute('aria-label') ?? one.textContent)?.match(pattern),
        ).length;
      let tap: { at: number; count: number } | undefined;
      addEventListener('pointerup', () => (tap = { at: performance.now(), count: count() }), true);
      new MutationObserver(() => {
        const { at = 0, count: before = Infinity } = tap ?? {};
        if (count() <= before) return;
        tap = undefined;
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - at)));
      }).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['aria-label'],
      });
      Object.assign(window, { [pattern]: times });
    },
    selector,
    pattern,
  );
}
const timesOf = (app: Desktop, pattern: string) =>
  app.evaluate(`window[${JSON.stringify(pattern)}]`) as Promise<number[]>;

async function timeMisses(app: Desktop): Promise<number[]> {
  await timeAnswers(app, '[aria-label^="Opponent"] [role="gridcell"]', 'miss$');
  while ((await timesOf(app, 'miss$')).length < 25) {
    await app.waitForTurn();
    await sleep(800);
    await app.step(miss);
  }
  return timesOf(app, 'miss$');
}

async function taps(): Promise<void> {
  const options = { level: 'easy', pace: 'normal' } as const;
  for (const size of [
    [360, 640],
    [1280, 800],
  ] as const)
    for (const [preset, rules] of Object.entries({ Classic: CLASSIC, 'Open sea': OPEN_SEA }))
      for (const environment of [undefined, COMPOSITED]) {
        const what = `tap to answer, ${preset}, ${size.join(' × ')}${environment ? ', composited' : ''}`;
        const setup = { binary, size, environment, options: { ...options, rules }, play: inBattle };
        await using app = await Desktop.open(setup);
        report(what, await timeMisses(app));
      }
}

const IDLE_SECONDS = 20;

/** The share of a core that the app and its web processes use while nobody touches it, and their memory. */
async function idle(what: string, setup: DesktopSetup): Promise<void> {
  await using app = await Desktop.open({ binary, ...setup });
  await sleep(6000);
  const before = processorSeconds(app.processes());
  await sleep(IDLE_SECONDS * 1000);
  const share = (100 * (processorSeconds(app.processes()) - before)) / IDLE_SECONDS;
  console.log(`idle, ${what}: ${share.toFixed(2)} % of a core, ${megabytes(app.processes()).toFixed(0)} MB`);
}

async function idling(): Promise<void> {
  await idle('an empty Tauri app', { binary: EMPTY });
  await idle('the menu', { options: {} });
  await idle('a battle that waits for the player', {
    options: { pace: 'normal' },
    play: played(missEvery(3), 8),
  });
}

async function review(): Promise<void> {
  await using app = await Desktop.open({ binary, size: [360, 640], options: { level: 'hard' } });
  const times = [];
  for (let game = 0; game < 5; game++) {
    // Misses keep five ships afloat, which is the most work.
    await app.skipAhead(
      played((targets, ...rest) =>
        miss(
          targets.toSorted(() => Math.random() - 0.5),
          ...rest,
        ),
      ),
    );
    await timeAnswers(app, '.habit', 'Next time');
    await sleep(1000);
    await app.tap('Review');
    times.push(await until('the review', async () => (await timesOf(app, 'Next time')).at(0)));
  }
  report('review, complete', times);
}

const HISTORIES = {
  '200 classic games': {},
  // Of the nearly full boards with ships of one length, these two take the longest search for a layout.
  '200 games of 18 ships of 7 on 12 × 12': { size: 12, fleet: Array(18).fill(7) },
  '200 games of 23 ships of 6 on 18 × 18, no touching': {
    size: 18,
    fleet: Array(23).fill(6),
    noTouching: true,
  },
};

async function openStatistics(app: Desktop): Promise<number> {
  await timeAnswers(app, 'dd', '^[1-9]');
  await app.tap('Statistics');
  return await until('the statistics', async () => (await timesOf(app, '^[1-9]')).at(0));
}

/** Where a row of pixels runs through the text of each app's first screen. The game's window is centred. */
const ROWS = { empty: { x: 0, y: 40, width: 200 }, game: { x: 550, y: 953, width: 500 } };
const ROUNDS = 21;

/** The apps take turns, so that a slow spell of the machine falls on all alike. */
async function timeStarts(apps: Record<string, Desktop>): Promise<void> {
  const screen = await Framebuffer.open();
  const entries = Object.entries(apps).map(([name, { binary, environment }]) => {
    const launch = { binary, environment, row: binary === EMPTY ? ROWS.empty : ROWS.game };
    return { name, launch, times: [] as number[] };
  });
  try {
    // The first round fills the caches.
    for (let round = 0; round <= ROUNDS; round++)
      for (const { launch, times } of entries) times.push(await screen.timeStart(launch));
  } finally {
    screen.close();
  }
  for (const { name, times } of entries) report(`start-up, ${name}`, times.slice(1));
  for (const app of Object.values(apps)) removeFolder(app.home);
}

async function startUp(): Promise<void> {
  await timeStarts({
    'an empty Tauri app': new Desktop({ binary: EMPTY }),
    Sjøslag: new Desktop({ binary, options: {} }),
    'Sjøslag in Russian': new Desktop({ binary, options: { language: 'ru' } }),
    'an empty Tauri app, not composited': new Desktop({ binary: EMPTY, environment: NOT_COMPOSITED }),
    'Sjøslag, composited': new Desktop({ binary, options: {}, environment: COMPOSITED }),
  });
}

async function histories(): Promise<void> {
  const apps: Record<string, Desktop> = {};
  for (const [name, rules] of Object.entries(HISTORIES)) {
    const app = (apps[name] = new Desktop({ binary, options: {} }));
    await fillWithGames(app.folder, rules);
    const openings = [];
    for (let round = 0; round < 7; round++) {
      await app.start();
      openings.push(await openStatistics(app));
      await app.kill();
    }
    report(`opening Statistics, ${name}`, openings);
  }
  await timeStarts(apps);
}

const GAME_COUNTS = [20, 20_000];

/** From a new game's first turn, with every cell of the fleet hit but the last. */
async function timeLastTap(app: Desktop): Promise<number> {
  await app.skipAhead(async (script) => {
    await script.play(sink, 16);
    await script.toNextTurn();
  });
  await timeAnswers(app, 'button', 'Play again');
  await sleep(1000);
  await app.step(sink);
  return await until('the result', async () => (await timesOf(app, 'Play again')).at(0));
}

/** The chosen player's oldest game, on the last page of the list. */
async function reviewFirstGame(script: Script): Promise<void> {
  const player = script.view.chosen.first.id;
  const { totals } = await script.query('statistics', { player });
  const { games } = await script.query('past_games', { player, list: 'battles', from: totals.games - 1 });
  await script.query('past_game', { game: games[0].id });
  await script.query('review', { game: games[0].id, side: 'first', from: 0 });
  console.log(`game ${games[0].number} of the chosen player's ${totals.games} opens for review`);
}

/** Eight players with a few games, and with very many. The two devices take turns. */
async function family(): Promise<void> {
  const setup = { binary, size: [360, 640], options: { level: 'easy' } } as const;
  const apps = Object.fromEntries(GAME_COUNTS.map((count) => [`${count} games`, new Desktop(setup)]));
  for (const count of GAME_COUNTS) await fillWithFamily(apps[`${count} games`].folder, count);
  const figures: Record<string, number[]> = {};
  for (let round = 0; round < 11; round++)
    for (const [name, app] of Object.entries(apps)) {
      const note = (what: string, figure: number) => (figures[`${what}, ${name}`] ??= []).push(figure);
      await app.start();
      await sleep(1000);
      note('opening Statistics', await openStatistics(app));
      await app.tap('Menu');
      note('the game’s last tap', await timeLastTap(app));
      // By then the good copy has been made.
      await sleep(5000);
      note('memory', megabytes(app.processes()));
      if (!round) await app.skipAhead(reviewFirstGame);
      await app.kill();
    }
  for (const [what, all] of Object.entries(figures).sort())
    report(what, all, what.startsWith('memory') ? 'MB' : 'ms');
  await timeStarts(apps);
}

/** Every script and style sheet, with one language at a time and without the licences. The typefaces are compressed already. */
function size(): void {
  const assets = join(ROOT, 'ui/dist/assets');
  const kilobytes = (pattern: string): number =>
    readdirSync(assets)
      .filter((file) => file.match(pattern))
      .reduce((sum, file) => sum + gzipSync(readFileSync(join(assets, file))).length / 1000, 0);
  const code = kilobytes(`^(?!(${LANGUAGES.join('|')}|THIRD)-).*\\.(js|css)$`);
  for (const language of LANGUAGES)
    console.log(`JS and CSS with ${language}: ${(code + kilobytes(`^${language}-`)).toFixed(1)} kB gzipped`);
  for (const script of ['latin', 'cyrillic'])
    console.log(`typefaces, ${script}: ${kilobytes(`-${script}-`).toFixed(1)} kB`);
}

const PARTS = { size, 'start-up': startUp, histories, family, taps, idle: idling, review };
const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in PARTS));
if (unknown.length)
  throw new Error(`No such part: ${unknown.join(', ')}. There are ${Object.keys(PARTS).join(', ')}.`);
for (const [name, measure] of Object.entries(PARTS))
  if (!wanted.length || wanted.includes(name)) await measure();
