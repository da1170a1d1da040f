// Finds the Linux packages, and does to the .deb what Tauri's bundler has no setting for.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { outputOf, ROOT, run, TARGET } from './run.js';
import { versionIn } from './version.js';

/**
 * This version's packages, for whichever processor and profile they were built.
 * @type {(kind: 'deb' | 'rpm') => string[]}
 */
export function packagesOf(kind) {
  const builds = [TARGET, ...fs.readdirSync(TARGET).map((triple) => join(TARGET, triple))];
  return builds
    .flatMap((build) => ['release', 'debug'].map((profile) => join(build, profile, 'bundle', kind)))
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(`.${kind}`) && path.split(/[_-]/).includes(versionIn(ROOT)));
}

/**
 * Drops the plugin for media that the game does not play, adds the manual and the C library's version,
 * and packs with xz.
 * @type {(deb: string) => void}
 */
export function finishDeb(deb) {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'sjoslag-deb-'));
  const root = join(scratch, 'root');
  const umask = process.umask(0o022);
  run(['dpkg-deb', '--raw-extract', deb, root]);
  fs.rmSync(join(root, 'usr/lib/Sjoslag/gstreamer-1.0'), { recursive: true, force: true });
  outputOf('find', join(root, 'usr'), '-type', 'd', '-empty', '-delete');

  const manual = join(root, 'usr/share/man/man6/sjoslag.6.gz');
  fs.mkdirSync(dirname(manual), { recursive: true });
  fs.writeFileSync(manual, gzipSync(fs.readFileSync(join(ROOT, 'src-tauri/linux/sjoslag.6')), { level: 9 }));

  const control = join(root, 'DEBIAN/control');
  const kibibytes = parseInt(outputOf('du', '--summarize', '--apparent-size', '-k', join(root, 'usr')));
  const fields = fs
    .readFileSync(control, 'utf8')
    .replace(/^Installed-Size: .*/m, `Installed-Size: ${kibibytes}`)
    .replace(/^Depends: /m, `$&libc6 (>= ${glibcNeededBy(join(root, 'usr/bin/sjoslag'))}), `);
  fs.writeFileSync(control, fields);
  run(['sh', '-c', 'find usr -type f -exec md5sum {} + > DEBIAN/md5sums'], { cwd: root });

  run(['dpkg-deb', '--root-owner-group', '-Zxz', '--build', root, deb]);
  process.umask(umask);
  fs.rmSync(scratch, { recursive: true });
}

/** @type {(binary: string) => string | undefined} */
function glibcNeededBy(binary) {
  const versions = outputOf('readelf', '--version-info', binary).match(/(?<=Name: GLIBC_)[\d.]+/g) ?? [];
  return versions.sort((one, other) => one.localeCompare(other, 'en', { numeric: true })).at(-1);
}
