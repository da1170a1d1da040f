// Builds the APK. Arguments go to `tauri android build`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installNodePackages } from './lib/prepare.js';
import { fail, output, ROOT, run } from './lib/run.js';

const TARGETS = [
  'aarch64-linux-android',
  'armv7-linux-androideabi',
  'i686-linux-android',
  'x86_64-linux-android',
];

const { ANDROID_HOME = '', NDK_HOME = '', JAVA_HOME } = process.env;
const missing = [
  !existsSync(ANDROID_HOME) && '- the Android SDK, with ANDROID_HOME set to its folder',
  !existsSync(NDK_HOME) && '- NDK 28 or later, with NDK_HOME set to its folder',
  !JAVA_HOME && output('java', '-version') === undefined && '- a JDK, 17 or later',
].filter(Boolean);
const WHERE = 'Android Studio has all three: https://developer.android.com/studio';
if (missing.length) fail(['Building for Android needs:', ...missing, WHERE].join('\n'));
if (!existsSync(join(ROOT, 'src-tauri/gen/android/keystore.properties'))) {
  console.log('There is no keystore.properties, so the APK gets the debug key. See docs/install.md.');
}

installNodePackages();
run(['rustup', 'target', 'add', ...TARGETS]);
run(['npx', 'tauri', 'android', 'build', '--ci', '--apk', ...process.argv.slice(2)]);
