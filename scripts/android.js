// Builds the APK. Arguments go to `tauri android build`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isFitNdk, OLDEST_NDK, pinnedNdk, pinnedRust, PROJECT } from './lib/android.js';
import { installNodePackages } from './lib/prepare.js';
import { fail, output, run } from './lib/run.js';

const TARGETS = [
  'aarch64-linux-android',
  'armv7-linux-androideabi',
  'i686-linux-android',
  'x86_64-linux-android',
];

const { ANDROID_HOME = '', JAVA_HOME } = process.env;
const NDK_HOME = process.env.NDK_HOME || join(ANDROID_HOME, 'ndk', pinnedNdk());
const missing = [
  !existsSync(ANDROID_HOME) && '- the Android SDK, with ANDROID_HOME set to its folder',
  !isFitNdk(NDK_HOME) &&
    `- NDK ${pinnedNdk()} in the SDK, or NDK_HOME set to the folder of NDK ${OLDEST_NDK} or later`,
  !JAVA_HOME && output('java', '-version') === undefined && '- a JDK, 17 or later',
].filter(Boolean);
const WHERE = 'Android Studio has all three: https://developer.android.com/studio';
if (missing.length) fail(['Building for Android needs:', ...missing, WHERE].join('\n'));
if (!existsSync(join(PROJECT, 'keystore.properties'))) {
  console.log('There is no keystore.properties, so the APK gets the debug key. See docs/install.md.');
}

installNodePackages();
const rust = pinnedRust();
run([
  'rustup',
  'toolchain',
  'install',
  rust,
  '--no-self-update',
  '--profile=minimal',
  `--target=${TARGETS.join()}`,
]);
run(['npx', 'tauri', 'android', 'build', '--ci', '--apk', ...process.argv.slice(2)], {
  env: { NDK_HOME, RUSTUP_TOOLCHAIN: rust },
});
