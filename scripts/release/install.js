// Installs the .deb with apt, and a clean clone with `cargo install`. Each must then play a game to
// the end as the user "nobody", from another folder, in a network namespace with only loopback.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagesOf } from '../lib/linux-packages.js';
import { prepare } from '../lib/prepare.js';
import { fail, offScreen, output, ROOT, run } from '../lib/run.js';

if (process.getuid?.() !== 0)
  fail('This installs and removes a package, so run it as root, on a machine for testing.');
if (output('dpkg-query', '--show', '--showformat=${db:Status-Status}', 'sjoslag') === 'installed') {
  fail('Sjøslag is installed already. Remove it first.');
}

/** @type {(binary: string) => void} */
function play(binary) {
  const offline = ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  // The other user must be able to read the key to the test's own display.
  const shareDisplay = ['sh', '-c', 'chmod a+rX "$XAUTHORITY" "$(dirname "$XAUTHORITY")" && exec "$@"', 'sh'];
  run([...offline, ...offScreen([...shareDisplay, 'npx', 'tsx', 'ui/e2e/tools/installed.ts', binary])]);
}

prepare('build', 'test', 'install', 'launch');
const scratch = mkdtempSync(join(tmpdir(), 'sjoslag-install-'));
chmodSync(scratch, 0o755);
process.on('exit', () => {
  output('apt-get', 'purge', '--yes', 'sjoslag');
  rmSync(scratch, { recursive: true, force: true });
});

run(['npm', 'run', 'package']);
run(['apt-get', 'install', '--yes', packagesOf('deb')[0] ?? '']);
play('/usr/bin/sjoslag');
// What the workflows ask of every platform, on a device with no files.
const newDevice = {
  HOME: scratch,
  XDG_DATA_HOME: scratch,
  XDG_CONFIG_HOME: scratch,
  LC_ALL: 'C.UTF-8',
  LANGUAGE: 'en',
};
run(offScreen(['node', 'scripts/tool.js', 'launch', 'linux', '/usr/bin/sjoslag']), { env: newDevice });

run(['git', 'clone', '--quiet', ROOT, join(scratch, 'clone')]);
const clone = pathToFileURL(join(scratch, 'clone')).href;
run(['cargo', 'install', '--locked', '--git', clone, '--root', scratch, 'sjoslag'], { cwd: scratch });
play(join(scratch, 'bin/sjoslag'));
