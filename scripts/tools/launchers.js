// How each platform installs the game, starts it and takes a picture of its screen.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fail, outputOf, run } from '../lib/run.js';

const IDENTIFIER = 'no.sjoslag.game';

/**
 * Each starts the game from `file`, and gives what saves a screenshot.
 * @type {Record<string, (file: string) => (picture: string) => void>}
 */
export const LAUNCHERS = {
  linux(binary) {
    startUntilExit(binary);
    return (picture) => outputOf('import', '-window', 'root', picture);
  },

  windows(installer) {
    run([installer, '/S']);
    startUntilExit(join(process.env.LOCALAPPDATA ?? '', 'Sjoslag', 'sjoslag.exe'));
    return (picture) => outputOf('powershell', '-NoProfile', '-Command', windowsScreenshot(picture));
  },

  macos(image) {
    const volume = outputOf('hdiutil', 'attach', '-nobrowse', image).split('\t').at(-1) ?? '';
    startUntilExit(join(volume, 'Sjoslag.app/Contents/MacOS/sjoslag'));
    return (picture) => outputOf('screencapture', '-x', picture);
  },

  /** On the one emulator or phone that adb knows. */
  android(apk) {
    const onDevice = '/data/local/tmp/sjoslag.png';
    run(['adb', 'install', '-r', apk]);
    run(['adb', 'shell', 'am', 'start', '-W', '-n', `${IDENTIFIER}/.MainActivity`]);
    return (picture) => {
      outputOf('adb', 'shell', 'screencap', '-p', onDevice);
      outputOf('adb', 'pull', onDevice, picture);
    };
  },

  ios(app) {
    const phone = newestSimulator();
    run(['xcrun', 'simctl', 'bootstatus', phone, '-b']);
    run(['xcrun', 'simctl', 'install', phone, app]);
    run(['xcrun', 'simctl', 'launch', phone, IDENTIFIER]);
    return (picture) => outputOf('xcrun', 'simctl', 'io', phone, 'screenshot', picture);
  },
};

/**
 * Does what a chat app's "Share" does.
 * @type {(text: string, state: 'running' | 'stopped') => void}
 */
export function shareOnAndroid(text, state) {
  if (state === 'stopped') run(['adb', 'shell', 'am', 'force-stop', IDENTIFIER]);
  const intent = `-a android.intent.action.SEND -t text/plain --es android.intent.extra.TEXT '${text}'`;
  run(['adb', 'shell', `am start -W ${intent} -p ${IDENTIFIER}`]);
}

/** @type {(binary: string) => void} */
function startUntilExit(binary) {
  const game = spawn(binary, { stdio: 'inherit' });
  game.on('error', (error) => fail(`${binary} could not be started: ${error.message}`));
  game.on('exit', (status, signal) => fail(`The game ended by itself: ${signal ?? `status ${status}`}.`));
  process.on('exit', () => game.kill());
}

/** @type {(picture: string) => string} */
const windowsScreenshot = (picture) =>
  [
    'Add-Type -AssemblyName System.Drawing, System.Windows.Forms',
    '$screen = [System.Windows.Forms.Screen]::PrimaryScreen.Bounds',
    '$bitmap = [System.Drawing.Bitmap]::new($screen.Width, $screen.Height)',
    '[System.Drawing.Graphics]::FromImage($bitmap).CopyFromScreen(0, 0, 0, 0, $screen.Size)',
    `$bitmap.Save('${picture.replaceAll("'", "''")}')`,
  ].join('; ');

function newestSimulator() {
  /** @type {Record<string, { name: string, udid: string }[]>} */
  const devices = JSON.parse(outputOf('xcrun', 'simctl', 'list', 'devices', 'available', '--json')).devices;
  const phone = Object.entries(devices)
    .sort(([one], [other]) => other.localeCompare(one, 'en', { numeric: true }))
    .flatMap(([, ofRuntime]) => ofRuntime)
    .find(({ name }) => name.startsWith('iPhone'));
  return phone?.udid ?? fail('Xcode has no iPhone simulator: `xcodebuild -downloadPlatform iOS`.');
}
