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

test('each method that Rust calls on Android is there with its signature, and outlasts the shrinker', () => {
  const activity = read('src-tauri/gen/android/app/src/main/java/no/sjoslag/game/MainActivity.kt');
  const calls = [...read('src-tauri/src/platform/android.rs').matchAll(/activity, "(\w+)", "\((Z*)\)(V)?/g)];
  expect(calls).toHaveLength(2);
  for (const [, name, flags, isVoid] of calls) {
    const parameters = [...flags].map(() => '\\w+: Boolean').join(', ');
    expect(activity).toMatch(
      new RegExp(`@Keep\\s+fun ${name}\\(${parameters}\\)${isVoid ? ' {' : ': String'}`),
    );
  }
});
