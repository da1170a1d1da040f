// The app's version, in every file that holds it.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STORE_TEXTS = 'fastlane/metadata/android';

/** @type {(root: string) => string} */
export const versionIn = (root) =>
  JSON.parse(readFileSync(join(root, 'src-tauri/tauri.conf.json'), 'utf8')).version;

/**
 * Android's number for a version, such as 1002003 for 1.2.3.
 * @type {(version: string) => number}
 */
export const versionCode = (version) =>
  version.split('.').reduce((code, part) => 1000 * code + Number(part), 0);

/**
 * Gives the files that it changed. It throws, and changes nothing, if `typed` will not do.
 * @type {(root: string, typed: string, today: string) => string[]}
 */
export function setVersion(root, typed, today) {
  const [old, version] = [versionIn(root), typed.trim().replace(/^v/i, '')];
  if (!/^(0|[1-9]\d{0,2})(\.(0|[1-9]\d{0,2})){2}$/.test(version))
    throw new Error(`"${typed}" is not a version. The stores take three numbers up to 999, such as 1.2.0.`);
  if (versionCode(version) <= versionCode(old))
    throw new Error(`${version} is not above ${old}, so no store would take it as an update.`);

  /** @type {[file: string, before: RegExp, after: string][]} */
  const edits = [
    ['Cargo.toml', /^version = ".*"/m, `version = "${version}"`],
    ['Cargo.lock', /^(name = "sjoslag.*"\s+version = )".*"/gm, `$1"${version}"`],
    ['src-tauri/tauri.conf.json', /"version": ".*"/, `"version": "${version}"`],
    [
      'src-tauri/gen/android/app/build.gradle.kts',
      /versionCode = \d+(\s+)versionName = ".*"/,
      `versionCode = ${versionCode(version)}$1versionName = "${version}"`,
    ],
    [
      'src-tauri/linux/no.sjoslag.game.metainfo.xml',
      /<release .*\/>/,
      `<release version="${version}" date="${today}"/>`,
    ],
  ];
  const texts = edits.map(([file, before, after]) => {
    const text = readFileSync(join(root, file), 'utf8');
    if (text.search(before) < 0) throw new Error(`${file} has no version where it is expected.`);
    return { file, text: text.replace(before, after) };
  });

  const notes = readdirSync(join(root, STORE_TEXTS)).map((language) => {
    const fileOf = (/** @type {string} */ of) =>
      `${STORE_TEXTS}/${language}/changelogs/${versionCode(of)}.txt`;
    if (!existsSync(join(root, fileOf(old)))) throw new Error(`${fileOf(old)} is missing.`);
    return { from: fileOf(old), file: fileOf(version) };
  });
  for (const { file, text } of texts) writeFileSync(join(root, file), text);
  for (const { from, file } of notes) renameSync(join(root, from), join(root, file));
  return [...texts, ...notes].map(({ file }) => file);
}
