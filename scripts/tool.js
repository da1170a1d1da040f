// Runs the tool that the first argument names, and gives it the others.
import { fitsLargePages } from './lib/android.js';
import { buildForTests } from './lib/checks.js';
import { installNodePackages, prepare } from './lib/prepare.js';
import { fail, offScreen, ROOT, run, runNamed } from './lib/run.js';
import { setVersion, versionIn } from './lib/version.js';

const [name, ...args] = process.argv.slice(2);

const TOOLS = {
  format() {
    installNodePackages();
    run(['cargo', 'fmt', '--all']);
    run(['npx', 'prettier', '--log-level=warn', '--write', '.']);
  },

  bindings() {
    prepare('build');
    run(['cargo', 'test', '--workspace', '--test=session', 'bindings'], { env: { UPDATE_BINDINGS: '1' } });
  },

  async notices() {
    prepare();
    (await import('./tools/notices.js')).writeNotices();
  },

  icons: () => import('./tools/icons.js'),
  launch: async () => (await import('./tools/launch.js')).launch(args),

  alignment() {
    if (!args.length) fail('Usage: npm run tool -- alignment <library>…');
    const unfit = args.filter((library) => !fitsLargePages(library));
    if (unfit.length) fail(`A phone with 16 kB pages would refuse ${unfit.join(' and ')}.`);
  },

  screenshots() {
    prepare('build', 'test');
    buildForTests();
    run(offScreen(['npx', 'tsx', 'ui/e2e/tools/screenshots.ts']));
    run(['npx', 'tsx', 'ui/e2e/tools/store-pictures.ts']);
  },

  bench() {
    prepare('build', 'test');
    // The bridge plays the games that fill the histories.
    buildForTests();
    run(['cargo', 'build', '--locked', '--release', '--package=sjoslag', '--bin=sjoslag', '--example=empty']);
    run(offScreen(['npx', 'tsx', 'ui/e2e/tools/bench.ts', ...args]));
  },

  'set-version'() {
    try {
      console.log(setVersion(ROOT, args.join(' '), new Date().toISOString().slice(0, 10)).join('\n'));
      console.log(`Write what is new in the changelogs, commit, and push the tag v${versionIn(ROOT)}.`);
    } catch (error) {
      fail(error instanceof Error ? error.message : String(error));
    }
  },
};

await runNamed(TOOLS, name);
