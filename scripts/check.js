// Runs the checks that the arguments name. With none, it runs all of `npm test` that needs no window.
import { checkSource } from './lib/checks.js';
import { prepare } from './lib/prepare.js';
import { run, runNamed } from './lib/run.js';
import { linters, rustFor } from './lib/toolchains.js';

const OTHERS = ['aarch64-linux-android', 'armv7-linux-androideabi', 'x86_64-pc-windows-msvc'];
const APPLE = ['aarch64-apple-ios', 'aarch64-apple-darwin'];

/**
 * One target at a time: a Tauri plugin's build script empties and refills a folder in the plugin's own source,
 * so two Android targets in one run of Cargo get in each other's way.
 * @type {(targets: string[], env: NodeJS.ProcessEnv) => void}
 */
function lintFor(targets, env) {
  const clippy = ['cargo', 'clippy', '--locked', '--package=sjoslag', '--lib'];
  for (const target of targets) {
    run([...clippy, `--target=${target}`, '--', '--deny=warnings'], {
      // This keeps SQLite from being compiled, which needs a C compiler for each target.
      env: { ...env, LIBSQLITE3_SYS_USE_PKG_CONFIG: '1' },
    });
  }
}

const CHECKS = {
  source() {
    prepare('build');
    checkSource();
  },

  spelling() {
    prepare('spell');
    run(['npx', 'vitest', 'run', '--project=spelling']);
  },

  async licences() {
    prepare();
    run(['cargo-deny', '--locked', 'check', '--deny=warnings', 'licenses', 'sources'], {
      env: linters('cargo-deny'),
    });
    (await import('./tools/notices.js')).checkNotices();
  },

  workflows: () => run(['actionlint'], { env: linters('actionlint', 'shellcheck') }),

  /** Lints the app for every other platform. That needs no SDK, only Rust's library for each. */
  targets() {
    prepare('targets');
    const env = rustFor([...OTHERS, ...APPLE]);
    lintFor(OTHERS, env);
    // DOCS_RS makes the dependencies skip their Objective-C and Swift, which need Xcode.
    lintFor(APPLE, { ...env, DOCS_RS: '1' });
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['source']) await runNamed(CHECKS, name);
