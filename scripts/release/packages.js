// Builds the .deb and the .rpm, and has each system's own tools look them over.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagesOf } from '../lib/linux-packages.js';
import { prepare } from '../lib/prepare.js';
import { outputOf, ROOT, run } from '../lib/run.js';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

prepare('build', 'packages');
run(['npm', 'run', 'package']);
const [[deb = ''], [rpm = '']] = [packagesOf('deb'), packagesOf('rpm')];
const scratch = mkdtempSync(join(tmpdir(), 'sjoslag-packages-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const [fromDeb, fromRpm] = [join(scratch, 'deb'), join(scratch, 'rpm')];

run(['lintian', '--fail-on=error,warning', deb]);
run(['dpkg-deb', '--extract', deb, fromDeb]);
assert.doesNotMatch(outputOf('dpkg-deb', '--contents', deb), /gstreamer/);

// Into an empty root, which has none of the libraries. Only root may have a root of its own.
const asRoot = process.getuid?.() === 0 ? [] : ['unshare', '--map-root-user'];
run(['rpm', '--checksig', rpm]);
run([...asRoot, 'rpm', '--root', fromRpm, '--install', '--nodeps', rpm]);
run([...asRoot, 'rpm', '--root', fromRpm, '--verify', '--nodeps', '--nouser', '--nogroup', 'sjoslag']);

for (const [root = '', papers = ''] of [
  [fromDeb, 'usr/share/doc/sjoslag'],
  [fromRpm, 'usr/share/licenses/sjoslag'],
]) {
  run(['appstreamcli', 'validate-tree', '--no-net', '--pedantic', root]);
  run(['desktop-file-validate', join(root, 'usr/share/applications/Sjoslag.desktop')]);
  assert.deepEqual(readFileSync(join(root, papers, NOTICES)), readFileSync(join(ROOT, NOTICES)));
}
for (const file of [deb, rpm]) console.log(`${file}: ${(statSync(file).size / 1e6).toFixed(2)} MB`);
