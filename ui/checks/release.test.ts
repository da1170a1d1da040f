/** The stores' listings and the version. */
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/run.js';
import { setVersion, versionCode, versionIn } from '../../scripts/lib/version.js';
import { folderForTest } from '../e2e/support/folderForTest';

const LISTINGS = 'fastlane/metadata/android';
const read = (path: string, root = ROOT): string => readFileSync(join(root, path), 'utf8');

describe("the stores' listings", () => {
  const picture = (path: string) => {
    const { width, height, alpha } = PNG.sync.read(readFileSync(join(ROOT, LISTINGS, path)));
    return { width, height, alpha };
  };

  test.each(readdirSync(join(ROOT, LISTINGS)))("%s keeps to Google Play's limits", (listing) => {
    const news = `changelogs/${versionCode(versionIn(ROOT))}`;
    const limits = { title: 30, short_description: 80, full_description: 4000, [news]: 500 };
    for (const [name, limit] of Object.entries(limits)) {
      const text = read(`${LISTINGS}/${listing}/${name}.txt`).trim();
      expect(text).toMatch(new RegExp(`^.{1,${limit}}$`, 'su'));
    }
  });

  // The other listings fall back on the English pictures.
  test.each(['en-US', 'no-NO'])('%s has the screenshots that Google Play asks for', (listing) => {
    const screenshots = readdirSync(join(ROOT, LISTINGS, listing, 'images/phoneScreenshots'));
    expect(screenshots.length).toSatisfy((count: number) => count >= 2 && count <= 8);
    for (const name of screenshots)
      expect(picture(`${listing}/images/phoneScreenshots/${name}`)).toEqual({
        width: 1080,
        height: 1920,
        alpha: false,
      });
  });

  test('there is an icon and a banner', () => {
    expect(picture('en-US/images/icon.png')).toEqual({ width: 512, height: 512, alpha: true });
    expect(picture('en-US/images/featureGraphic.png')).toEqual({ width: 1024, height: 500, alpha: false });
  });
});

describe('the version', () => {
  const FILES = [
    'Cargo.toml',
    'Cargo.lock',
    'src-tauri/tauri.conf.json',
    'src-tauri/linux/no.sjoslag.game.metainfo.xml',
    'src-tauri/gen/android/app/build.gradle.kts',
  ];

  function copyOfProject(): string {
    const root = folderForTest();
    for (const path of [...FILES, LISTINGS]) cpSync(join(ROOT, path), join(root, path), { recursive: true });
    return root;
  }

  function versionsIn(root: string): string[] {
    const found = [
      ...read('Cargo.toml', root).matchAll(/^version = "(.*)"/gm),
      ...read('Cargo.lock', root).matchAll(/name = "sjoslag.*"\s+version = "(.*)"/g),
      ...read(FILES[3], root).matchAll(/<release version="(.*?)"/g),
      ...read(FILES[4], root).matchAll(/versionName = "(.*)"/g),
    ];
    expect(read(FILES[4], root)).toContain(`versionCode = ${versionCode(versionIn(root))}\n`);
    return [...new Set([versionIn(root), ...found.map(([, version]) => version)])];
  }

  test('is the same everywhere', () => expect(versionsIn(ROOT)).toHaveLength(1));

  test.each(['900.2.30', 'v900.2.30', ' V900.2.30\r\n'])(
    'is set everywhere by %j, and nothing else is',
    (typed) => {
      const root = copyOfProject();
      setVersion(root, typed, '2031-02-03');
      expect(versionsIn(root)).toEqual(['900.2.30']);
      expect(read(FILES[3], root)).toContain('date="2031-02-03"');
      expect(existsSync(join(root, LISTINGS, 'no-NO/changelogs/900002030.txt'))).toBe(true);
      expect(read('Cargo.lock', root).replaceAll('900.2.30', versionIn(ROOT))).toBe(read('Cargo.lock'));
    },
  );

  test.each([
    ...['2', '2.1', '2,1,0', '2.1.0-beta', '2.01.0', '2.1000.0'].map((typed) => [typed, 'three numbers']),
    ...['0.9.0', versionIn(ROOT)].map((typed) => [typed, 'is not above']),
  ])('%s is refused, and nothing changes', (typed, cause) => {
    const root = copyOfProject();
    expect(() => setVersion(root, typed, '2031-02-03')).toThrow(cause);
    expect(FILES.map((file) => read(file, root))).toEqual(FILES.map((file) => read(file)));
  });
});
