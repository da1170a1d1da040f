/** The Android project, which no compiler here can check. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  fitsLargePages,
  isFitNdk,
  OLDEST_NDK,
  pinnedNdk,
  pinnedRust,
  PROJECT,
} from '../../scripts/lib/android.js';
import { ROOT } from '../../scripts/lib/run.js';
import { folderForTest } from '../e2e/support/folderForTest';

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
const MAIN = join(PROJECT, 'app/src/main');
const KOTLIN = join(MAIN, 'java/no/sjoslag/game');
const kotlin = readdirSync(KOTLIN)
  .filter((name) => name.endsWith('Activity.kt'))
  .map((name) => read(KOTLIN, name))
  .join();
const STRING = 'Ljava/lang/String;';

test('Rust calls just the methods that outlast the shrinker, each by its signature', () => {
  const rust = read(ROOT, 'src-tauri/src/platform/android.rs');
  const called = [
    ...[...rust.matchAll(/tell\(window, "(\w+)", \[(.*)\]/g)].map(
      ([, name, flags]) => `${name}(${'Z'.repeat(flags.split(',').length)})V`,
    ),
    ...[...rust.matchAll(/ask_for_text\(window, "(\w+)"/g)].map(([, name]) => `${name}()${STRING}`),
    ...[...rust.matchAll(/activity,\s+"(\w+)",\s+"(.*?)"/g)].map(([, name, signature]) => name + signature),
  ];
  const types: Record<string, string> = { Boolean: 'Z', String: STRING, ByteArray: '[B', Unit: 'V' };
  const kept = [...kotlin.matchAll(/@Keep\s+fun (\w+)\((.*?)\)(?:: (\w+))?/g)].map(
    ([, name, parameters, answer = 'Unit']) => {
      const taken = [...parameters.matchAll(/: (\w+)/g)].map(([, type]) => types[type]);
      return `${name}(${taken.join('')})${types[answer]}`;
    },
  );
  expect(called.sort()).toEqual(kept.sort());
  expect(kept).toContain(`writeDocument(${STRING}${STRING}[B)V`);
});

test('the game takes shared text, and the page listens for each event that the activity sends', () => {
  expect(read(MAIN, 'AndroidManifest.xml')).toMatch(
    /action\.SEND" \/>\s+<.*category\.DEFAULT" \/>\s+<.*"text\/plain"/,
  );
  const events = [...kotlin.matchAll(/tellPage\("(\w+)"\)/g)].map(([, event]) => event);
  expect(events.sort()).toEqual(['languagechange', 'shared']);
  expect(read(ROOT, 'ui/src/app/App.svelte')).toContain('onlanguagechange=');
  expect(read(ROOT, 'ui/src/app/sharedText.svelte.ts')).toContain("on(window, 'shared'");
});

test('every way of backing up takes the same files, and none goes to the cloud unencrypted', () => {
  const [manifest, newer, older, oldest] = [
    '../AndroidManifest',
    'xml/data_extraction_rules',
    'xml-v28/backup_rules',
    'xml/backup_rules',
  ].map((name) => read(MAIN, 'res', `${name}.xml`));
  const files = (rules: string, flag = '') =>
    [...rules.matchAll(new RegExp(`<include domain="root" path="([^"]*)"${flag} />`, 'g'))].map(
      ([, path]) => path,
    );
  const [cloud, transfer] = newer.split('</cloud-backup>').map((rules) => files(rules));
  const flagged = ['clientSideEncryption', 'deviceToDeviceTransfer'].map((flag) =>
    files(older, ` requireFlags="${flag}"`),
  );
  expect(cloud).toContain('sjoslag.db');
  expect([transfer, ...flagged]).toEqual([cloud, cloud, cloud]);
  expect([files(older), files(oldest)]).toEqual([[], []]);
  expect(newer).toContain('<cloud-backup disableIfNoEncryptionCapabilities="true">');
  expect(manifest).toMatch(/allowBackup="true".*"@xml\/data_extraction_rules".*"@xml\/backup_rules"/s);
});

test('the APK is built with the Rust that the workflows test with, and an NDK that is new enough', () => {
  expect(read(ROOT, '.github/actions/toolchains/action.yml')).toContain(`toolchain: '${pinnedRust()}'`);
  const ndk = folderForTest();
  const isFit = (version: string): boolean => {
    writeFileSync(join(ndk, 'source.properties'), `Pkg.Desc = Android NDK\nPkg.Revision = ${version}\n`);
    return isFitNdk(ndk);
  };
  expect([isFitNdk(ndk), isFit(`${OLDEST_NDK - 1}.3.13750724`), isFit(pinnedNdk())]).toEqual([
    false,
    false,
    true,
  ]);
});

test.runIf(process.platform === 'linux').each([
  [4096, false],
  [16384, true],
])('a library that is linked for pages of %i bytes fits large ones: %s', (bytes, fits) => {
  const library = join(folderForTest(), 'library.so');
  execFileSync('cc', ['-shared', `-Wl,-z,max-page-size=${bytes}`, '-x', 'c', '-o', library, '-'], {
    input: 'int answer;',
  });
  expect(fitsLargePages(library)).toBe(fits);
});
