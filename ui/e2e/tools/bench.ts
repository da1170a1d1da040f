/** Measures the release build. Run by `npm run bench`; `docs/testing.md` gives the method. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Desktop } from '../support/desktop';
import { removeFolder, ROOT, TARGET } from '../support/files';
import { miss, pickPreset, playSteps, playToTheEnd, startAgainstComputer } from '../support/games';
import { withHistory } from '../support/tour';

const binary = join(TARGET, 'release/sjoslag');
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (what: string, times: number[]): void =>
  console.log(
    `${what}: ${median(times).toFixed(0)} ms median, ${Math.max(...times).toFixed(0)} ms worst of ${times.length}`,
  );

/** From each lift of the pointer until the frame with a change that `isAnswer` has been painted. */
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

async function taps(preset: string, size: readonly [number, number]): Promise<void> {
  await Desktop.with({ binary, size, options: { level: 'easy', pace: 'normal' } }, async (app) => {
    await pickPreset(app, preset);
    await startAgainstComputer(app);
    await timeAnswers(app, '.away [role="gridcell"]', 'miss$');
    while ((await timesOf(app, 'miss$')).length < 25) {
      await app.waitForTurn();
      await sleep(800);
      await playSteps(app, 1, miss);
    }
    report(`tap to answer, ${preset}, ${size.join(' × ')}`, await timesOf(app, 'miss$'));
  });
}

async function review(): Promise<void> {
  await Desktop.with({ binary, size: [360, 640], options: { level: 'hard' } }, async (app) => {
    await timeAnswers(app, '.verdict', 'Shot 1:');
    await timeAnswers(app, '.trail .aside', 'Skill');
    for (let game = 0; game < 5; game++) {
      await startAgainstComputer(app);
      // Misses keep five ships afloat, which is the most work.
      await playToTheEnd(app, (targets, ships, side) =>
        miss(
          targets.toSorted(() => Math.random() - 0.5),
          ships,
          side,
        ),
      );
      await sleep(1000);
      await app.tap('Review');
      await sleep(3000);
      await app.tap('Back', 'Menu');
    }
    report('review, first shot shown', await timesOf(app, 'Shot 1:'));
    report('review, complete', await timesOf(app, 'Skill'));
  });
}

async function startUp(): Promise<void> {
  const apps = {
    empty: new Desktop({ binary: join(TARGET, 'release/examples/empty') }),
    new: new Desktop({ binary, options: {} }),
    full: new Desktop({ binary, options: {} }),
  };
  withHistory(apps.full.folder);
  const history = JSON.parse(readFileSync(join(apps.full.folder, 'history.json'), 'utf8'));
  history.data.games = Array.from({ length: 200 }, (_, id) => ({ ...history.data.games[id % 14], id }));
  writeFileSync(join(apps.full.folder, 'history.json'), JSON.stringify(history));

  const times = { empty: [] as number[], new: [] as number[], full: [] as number[] };
  for (let round = 0; round <= 21; round++) {
    for (const name of ['empty', 'new', 'full'] as const) {
      const milliseconds = await apps[name].start();
      await apps[name].kill();
      // The first round fills the caches.
      if (round) times[name].push(milliseconds);
    }
  }
  Object.values(apps).forEach((app) => removeFolder(app.home));
  report('start-up, an empty Tauri app', times.empty);
  report(
    `start-up, Sjøslag (${(median(times.new) / median(times.empty)).toFixed(2)} times as long)`,
    times.new,
  );
  report('start-up, with 200 games stored', times.full);
}

const assets = join(ROOT, 'ui/dist/assets');
const code = readdirSync(assets).filter((file) => /\.(js|css)$/.test(file));
console.log(
  `JS and CSS: ${code.reduce((sum, file) => sum + gzipSync(readFileSync(join(assets, file))).length / 1000, 0).toFixed(1)} kB gzipped`,
);
await startUp();
await taps('Classic', [360, 640]);
await taps('Open sea', [360, 640]);
await taps('Classic', [1280, 800]);
await taps('Open sea', [1280, 800]);
await review();
