// Runs the tests of the rules, the referee, the computer, hunts and the session on an emulated 64-bit ARM, the
// processor of every phone. Then the same seeds must give the same games there as here.
import { join } from 'node:path';
import { prepare } from '../lib/prepare.js';
import { run, TARGET } from '../lib/run.js';
import { BUILD_BRIDGE } from '../lib/rust-session.js';
import { rustFor } from '../lib/toolchains.js';

const ARM = 'aarch64-unknown-linux-gnu';
const EMULATOR = ['qemu-aarch64', '-L', '/usr/aarch64-linux-gnu'];
const CRATES = ['rules', 'game', 'ai', 'hunt', 'session'].map((crate) => `--package=sjoslag-${crate}`);

prepare('emulate');
const rust = rustFor([ARM]);
const env = {
  ...rust,
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: 'aarch64-linux-gnu-gcc',
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: EMULATOR.join(' '),
};
run(['cargo', 'test', '--locked', `--target=${ARM}`, ...CRATES], { env });

run(['cargo', ...BUILD_BRIDGE]);
run(['cargo', 'build', '--locked', `--target=${ARM}`, '--package=sjoslag-bridge'], { env });
const bridge = join(rust.CARGO_TARGET_DIR ?? TARGET, ARM, 'debug/sjoslag-bridge');
run(['npx', 'tsx', 'ui/e2e/tools/same-games.ts', ...EMULATOR, bridge]);
