/** What a first launch needs on the platforms that no test can run, where two files must agree or a store has a rule. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse as parsePlist } from 'plist';
import { PNG } from 'pngjs';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { outputOf, ROOT } from '../../scripts/lib/run.js';

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const tauri = JSON.parse(read('src-tauri/tauri.conf.json'));
const [window] = tauri.app.windows;
const crates = JSON.parse(outputOf('cargo', 'metadata', '--locked', '--format-version=1')).packages;

/** A file of the version in use. */
function sourceOf(crate: string, path: string): string {
  const { manifest_path } = crates.find(({ name }: { name: string }) => name === crate);
  return readFileSync(join(dirname(manifest_path), path), 'utf8');
}

test('the installers of Windows, macOS, Android and iOS hold the notices', () => {
  expect(Object.keys(tauri.bundle.resources)).toEqual(['../LICENSE', '../THIRD-PARTY-NOTICES.txt']);
});

test('the window waits for the session and fits the screen, and Windows adds no keys or autofill', () => {
  expect(window).toMatchObject({
    create: false,
    center: true,
    preventOverflow: true,
    browserAcceleratorKeys: false,
    generalAutofillEnabled: false,
  });
});

describe('macOS', () => {
  test.each(['dev', 'release'])('the %s profile leaves proc-macros whole', (profile) => {
    expect(parseToml(read('Cargo.toml'))).toHaveProperty(
      ['profile', profile, 'build-override', 'strip'],
      'none',
    );
  });

  test('the menu bar has the name with its ø', () => expect(tauri.bundle.macOS.bundleName).toBe('Sjøslag'));
});

describe('iOS', () => {
  const info = parsePlist(read('src-tauri/Info.ios.plist'));

  test("there is one scene, with tao's delegate", () => {
    const delegate = sourceOf('tao', 'src/platform_impl/ios/scene.rs').match(/#\[name = "(\w+)"\]/)?.[1];
    expect(info).toMatchObject({
      UIApplicationSceneManifest: {
        UIApplicationSupportsMultipleScenes: false,
        UISceneConfigurations: {
          UIWindowSceneSessionRoleApplication: [{ UISceneDelegateClassName: delegate }],
        },
      },
    });
  });

  test('the photo library has a purpose string for as long as a plugin links it', () => {
    const isLinked = sourceOf('tauri-plugin-dialog', 'ios/Sources/DialogPlugin.swift').includes(
      'PHPhotoLibrary',
    );
    expect(Object.hasOwn(info as object, 'NSPhotoLibraryUsageDescription')).toBe(isLinked);
  });

  test.each(readdirSync(join(ROOT, 'src-tauri/icons/ios')))(
    '%s has no alpha, and is sea to its corners',
    (name) => {
      const { alpha, data } = PNG.sync.read(readFileSync(join(ROOT, 'src-tauri/icons/ios', name)));
      expect([alpha, data.toString('hex', 0, 3)]).toEqual([false, '12395b']);
    },
  );
});

describe('Android', () => {
  const MAIN = 'src-tauri/gen/android/app/src/main';
  const activity = read(`${MAIN}/java/no/sjoslag/game/MainActivity.kt`);

  test('no change of configuration makes the activity anew', () => {
    const every = `assetsPaths colorMode density fontScale fontWeightAdjustment grammaticalGender keyboard
      keyboardHidden layoutDirection locale mcc mnc navigation orientation screenLayout screenSize
      smallestScreenSize touchscreen uiMode`;
    const declared = read(`${MAIN}/AndroidManifest.xml`).match(/configChanges="(.*)"/)?.[1];
    expect(declared?.split('|').sort()).toEqual(every.split(/\s+/));
    // The last of them came with API 36.
    const compileSdk = read('src-tauri/gen/android/app/build.gradle.kts').match(/compileSdk = (\d+)/)?.[1];
    expect(Number(compileSdk)).toBeGreaterThanOrEqual(36);
  });

  test('the method that Rust calls for the theme is there, and outlasts the shrinker', () => {
    const [, name, flags] =
      read('src-tauri/src/platform/android.rs').match(/activity, "(\w+)", "\((Z*)\)V"/) ?? [];
    const parameters = [...flags].map(() => '\\w+: Boolean').join(', ');
    expect(activity).toMatch(new RegExp(`@Keep\\s+fun ${name}\\(${parameters}\\) \\{`));
  });

  test('the method that Rust calls for the languages is there too, and a change reaches the page', () => {
    const name = read('src-tauri/src/platform/android.rs').match(
      /activity, "(\w+)", "\(\)Ljava\/lang\/String;"/,
    )?.[1];
    expect(activity).toMatch(new RegExp(`@Keep\\s+fun ${name}\\(\\): String`));
    expect(read('ui/src/app/App.svelte')).toContain(`on${activity.match(/new Event\('(\w+)'\)/)?.[1]}=`);
  });

  test("the strips behind the bars have the page's two colours", () => {
    const [, light, dark] =
      read('ui/src/styles/theme.css').match(/--paper: light-dark\(#(\w+), #(\w+)\)/) ?? [];
    for (const [name, colour] of Object.entries({ paper_light: light, paper_dark: dark })) {
      expect(read(`${MAIN}/res/values/colors.xml`)).toContain(`"${name}">#FF${colour.toUpperCase()}<`);
      expect(activity).toContain(`R.color.${name}`);
    }
  });
});
