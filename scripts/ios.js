// Generates the Xcode project if need be, and builds. Arguments go to `tauri ios build`.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { prepare } from './lib/prepare.js';
import { fail, output, ROOT, run } from './lib/run.js';

if (!output('xcodebuild', '-version'))
  fail('Building for iOS needs macOS with Xcode: https://developer.apple.com/xcode/');
prepare('build');

const [shell, project] = [join(ROOT, 'src-tauri'), join(ROOT, 'src-tauri/gen/apple')];
// XcodeGen takes in the files that lie here when it runs.
cpSync(join(shell, 'PrivacyInfo.xcprivacy'), join(project, 'sjoslag_iOS/PrivacyInfo.xcprivacy'));
if (!existsSync(join(project, 'sjoslag.xcodeproj'))) {
  if (!output('brew', '--version'))
    fail('Tauri installs XcodeGen, libimobiledevice and CocoaPods with Homebrew: https://brew.sh');
  run(['npx', 'tauri', 'ios', 'init', '--ci']);
}
cpSync(join(shell, 'icons/ios'), join(project, 'Assets.xcassets/AppIcon.appiconset'), { recursive: true });

const isSigned = Boolean(process.env.APPLE_DEVELOPMENT_TEAM);
if (!isSigned)
  console.log('APPLE_DEVELOPMENT_TEAM is not set, so this builds for the simulator. See docs/install.md.');
const simulator = ['--target', process.arch === 'arm64' ? 'aarch64-sim' : 'x86_64', '--no-sign'];
run(['npx', 'tauri', 'ios', 'build', '--ci', ...(isSigned ? [] : simulator), ...process.argv.slice(2)]);
