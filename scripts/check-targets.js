// Type-checks and lints the app for every other platform. That needs no SDK, only Rust's library for each.
import { prepareToCheckTargets } from './lib/prepare.js';
import { run } from './lib/run.js';
import { rustFor } from './lib/toolchains.js';

const OTHERS = ['aarch64-linux-android', 'armv7-linux-androideabi', 'x86_64-pc-windows-msvc'];
const APPLE = ['aarch64-apple-ios', 'aarch64-apple-darwin'];

/** @type {(targets: string[], env: NodeJS.ProcessEnv) => void} */
function lint(targets, env) {
  const flags = targets.map((target) => `--target=${target}`);
  run(['cargo', 'clippy', '--locked', '--package=sjoslag', '--lib', ...flags, '--', '--deny=warnings'], {
    env,
  });
}

prepareToCheckTargets();
const env = rustFor([...OTHERS, ...APPLE]);
lint(OTHERS, env);
// DOCS_RS makes the dependencies skip their Objective-C and Swift, which need Xcode.
lint(APPLE, { ...env, DOCS_RS: '1' });
