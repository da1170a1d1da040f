// Starts a built game on an English system, and reads the screen until the menu is on it. On Android it then
// shares a code to the game. The last screenshot of each wait is kept either way, in target/launch.
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LAUNCHERS, shareOnAndroid } from './launchers.js';
import { installSystemPackages } from '../lib/prepare.js';
import { fail, output, outputOf, TARGET } from '../lib/run.js';

/** Only a page that has had its answer from Rust shows these. */
const MENU_WORDS = ['Change rules', 'Admiral'];
const HUNT_WORDS = ['Sink the hidden fleet'];
const MESSAGE = 'Kode: 25AE-HN47-QNSR';
/** An emulator is slow to start a web view. */
const PATIENCE_SECONDS = 180;

/** @type {(args: string[]) => Promise<void>} */
export async function launch([platform = '', file = '']) {
  const start = Object.hasOwn(LAUNCHERS, platform) && LAUNCHERS[platform];
  if (!start || !file) fail(`Usage: npm run tool -- launch <${Object.keys(LAUNCHERS).join('|')}> <file>`);
  if (!existsSync(file)) fail(`There is no ${file}.`);
  if (process.platform === 'linux') installSystemPackages('launch');
  else if (output('tesseract', '--version') === undefined)
    fail('Tesseract is needed: `brew install tesseract`, or `choco install tesseract`.');

  mkdirSync(join(TARGET, 'launch'), { recursive: true });
  const saveScreenshot = start(resolve(file));
  await waitFor(MENU_WORDS, platform, saveScreenshot);
  for (const state of platform === 'android' ? /** @type {const} */ (['running', 'stopped']) : []) {
    shareOnAndroid(MESSAGE, state);
    await waitFor(HUNT_WORDS, `android-shared-while-${state}`, saveScreenshot);
  }
  process.exit(0);
}

/** @type {(wanted: string[], name: string, saveScreenshot: (picture: string) => void) => Promise<void>} */
async function waitFor(wanted, name, saveScreenshot) {
  const picture = join(TARGET, 'launch', `${name}.png`);
  for (const end = Date.now() + 1000 * PATIENCE_SECONDS; Date.now() < end;) {
    await sleep(2000);
    saveScreenshot(picture);
    // Mode 11 looks for scattered words, not for a page of text.
    const seen = outputOf('tesseract', picture, 'stdout', '--psm', '11').replace(/\s/g, '');
    if (wanted.every((words) => seen.includes(words.replace(/\s/g, ''))))
      return console.log(`"${wanted.join('" and "')}" came up: ${picture}`);
  }
  fail(`No "${wanted.join('" and "')}" after ${PATIENCE_SECONDS} seconds: ${picture}`);
}
