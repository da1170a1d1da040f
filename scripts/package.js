// Builds the installers of the system that it runs on. Arguments go to `tauri build`.
import { statSync } from 'node:fs';
import { finishDeb, packagesOf } from './lib/linux-packages.js';
import { prepare } from './lib/prepare.js';
import { output, run } from './lib/run.js';

prepare('build');
const start = Date.now();
run(['npx', 'tauri', 'build', '--ci', ...process.argv.slice(2)]);
for (const deb of packagesOf('deb').filter((deb) => statSync(deb).mtimeMs >= start)) {
  if (output('dpkg-deb', '--version')) finishDeb(deb);
  else console.log(`Without dpkg-deb, ${deb} stays larger than it need be.`);
}
