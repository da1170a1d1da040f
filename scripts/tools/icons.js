// Remakes every committed icon from src-tauri/icons/source.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installNodePackages } from '../lib/prepare.js';
import { ROOT, run } from '../lib/run.js';

const ICONS = join(ROOT, 'src-tauri/icons');
const ANDROID = join(ROOT, 'src-tauri/gen/android/app/src/main/res');

installNodePackages();
const { PNG } = await import('pngjs');
const scratch = mkdtempSync(join(tmpdir(), 'sjoslag-icons-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const made = join(scratch, 'icons');
run(['npx', 'tauri', 'icon', 'src-tauri/icons/source/icons.json', '--output', made]);
cpSync(join(made, '128x128@2x.png'), join(made, '256x256.png'));

// The App Store refuses an icon with an alpha channel, even an opaque one (ITMS-90717).
for (const name of readdirSync(join(made, 'ios'))) {
  const icon = PNG.sync.read(readFileSync(join(made, 'ios', name)));
  // Tauri has filled the corners with the background, but left them a little clear.
  for (let alpha = 3; alpha < icon.data.length; alpha += 4) icon.data[alpha] = 255;
  writeFileSync(join(made, 'ios', name), PNG.sync.write(icon, { colorType: 2 }));
}

// Tauri makes many that no platform of ours uses.
const filter = (/** @type {string} */ _, /** @type {string} */ to) => existsSync(to);
cpSync(made, ICONS, { recursive: true, filter });
cpSync(join(made, 'android'), ANDROID, { recursive: true, filter });
