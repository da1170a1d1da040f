/** What a first launch on a phone needs, and no compiler here can check: two languages' files must agree. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'plist';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { outputOf, ROOT } from '../../scripts/lib/run.js';

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const info = parse(read('src-tauri/Info.ios.plist'));
const crates = JSON.parse(outputOf('cargo', 'metadata', '--locked', '--format-version=1')).packages;

/** A file of the version in use. */
function sourceOf(crate: string, path: string): string {
  const { manifest_path } = crates.find(({ name }: { name: string }) => name === crate);
  return readFileSync(join(dirname(manifest_path), path), 'utf8');
}

test("iOS is told of tao's scene delegate", () => {
  const delegate = sourceOf('tao', 'src/platform_impl/ios/scene.rs').match(/#\[name = "(\w+)"\]/)?.[1];
  const scenes = 'UIApplicationSceneManifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication';
  expect(info).toHaveProperty(scenes, [expect.objectContaining({ UISceneDelegateClassName: delegate })]);
});

test('the photo library has a purpose string for as long as a plugin links it', () => {
  const plugin = sourceOf('tauri-plugin-dialog', 'ios/Sources/DialogPlugin.swift');
  expect(Object.hasOwn(info as object, 'NSPhotoLibraryUsageDescription')).toBe(/PHPhotoLibrary/.test(plugin));
});

test.each(readdirSync(join(ROOT, 'src-tauri/icons/ios')))('%s is opaque, and sea to its corners', (name) => {
  const { alpha, data } = PNG.sync.read(readFileSync(join(ROOT, 'src-tauri/icons/ios', name)));
  expect([alpha, data.toString('hex', 0, 3)]).toEqual([false, '12395b']);
});

test("iOS's dialogs copy from the documents folder, and into the app's own", () => {
  const plugin = sourceOf('tauri-plugin-dialog', 'ios/Sources/DialogPlugin.swift');
  expect(plugin).toMatch(/\.documentDirectory.*\n.*args\.fileName.*\n\s*if !fileManager\.fileExists/);
  expect(plugin).toMatch(/asCopy: args\.fileAccessMode == \.scoped \? false : true/);
});

test('the oldest macOS has the Safari that the page is built for', () => {
  const { minimumSystemVersion } = JSON.parse(read('src-tauri/tauri.conf.json')).bundle.macOS;
  // macOS 13 came with Safari 16.
  expect(read('vite.config.ts')).toContain(`safari${parseInt(minimumSystemVersion) + 3}`);
});
