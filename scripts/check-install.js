// Installs the .deb with apt, and a clean clone with `cargo install`. Each must then play a game to
// the end as the user "nobody", from another folder, in a network namespace with only loopback.
import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepareToTest } from './lib/prepare.js';
import { fail, offScreen, output, ROOT, run, TARGET } from './lib/run.js';

if (process.getuid?.() !== 0)
  fail('This installs and removes a package, so run it as root, on a machine for testing.');
if (output('dpkg-query', '--show', '--showformat=${db:Status-Status}', 'sjoslag') === 'installed') {
  fail('Sjøslag is installed already. Remove it first.');
}
if (!output('ip', '-V')) fail('This needs the program `ip`: `apt-get install iproute2`.');

/** @type {(binary: string) => void} */
function play(binary) {
  const offline = [
    'unshare',
    '--net',
    'sh',
    '-c',
    'ip link set lo up && ip -brief address && exec "$@"',
    'sh',
  ];
  // The other user must be able to read the key to the test's own display.
  const shareDisplay = ['sh', '-c', 'chmod a+rX "$XAUTHORITY" "$(dirname "$XAUTHORITY")" && exec "$@"', 'sh'];
  run([...offline, ...offScreen([...shareDisplay, 'npx', 'tsx', 'ui/e2e/tools/installed.ts', binary])]);
}

prepareToTest();
const scratch = mkdtempSync(join(tmpdir(), 'sjoslag-install-'));
chmodSync(scratch, 0o755);
process.on('exit', () => {
  output('apt-get', 'purge', '--yes', 'sjoslag');
  rmSync(scratch, { recursive: true, force: true });
});

run(['npm', 'run', 'package']);
const debs = join(TARGET, 'release/bundle/deb');
run([
  'apt-get',
  'install',
  '--yes',
  join(
    debs,
    readdirSync(debs)
      .filter((file) => file.endsWith('.deb'))
      .at(-1) ?? '',
  ),
]);
play('/usr/bin/sjoslag');

run(['git', 'clone', '--quiet', ROOT, join(scratch, 'clone')]);
run(
  [
    'cargo',
    'install',
    '--locked',
    '--git',
    pathToFileURL(join(scratch, 'clone')).href,
    '--root',
    scratch,
    'sjoslag',
  ],
  { cwd: scratch },
);
play(join(scratch, 'bin/sjoslag'));
