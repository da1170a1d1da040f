/** What a first launch needs on the platforms that no test can run, as far as a file can show it. */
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

test('the window is made after the session, so that a quick page finds it', () => {
  expect(tauri.app.windows).toMatchObject([{ create: false }]);
  expect(read('src-tauri/src/lib.rs')).toMatch(/open_session\(.*\s*\.and_then\(\|\(\)\| window::open\(/);
});

test('the installers of Windows, macOS, Android and iOS hold the notices', () => {
  expect(Object.keys(tauri.bundle.resources)).toEqual(['../LICENSE', '../THIRD-PARTY-NOTICES.txt']);
});

test('Windows: the window fits the screen, and the web view has no keys or autofill of its own', () => {
  expect(window).toMatchObject({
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

  test('tao still tells when the app switcher is coming, and when it has gone', () => {
    const scene = sourceOf('tao', 'src/platform_impl/ios/scene.rs');
    expect(scene).toMatch(/fn sceneWillResignActive[^#]*WindowEvent::Suspended/);
    expect(scene).toMatch(/fn sceneDidBecomeActive[^#]*WindowEvent::Focused\(true\)/);
    expect(read('src-tauri/src/platform/ios.rs')).toMatch(/Suspended => 0\.0,[^]*Focused\(true\) => 1\.0,/);
  });

  test('only the page keeps clear of the notch', () => {
    expect(read('ui/index.html')).toContain('viewport-fit=cover');
    expect(read('src-tauri/src/window.rs')).toContain('leave_safe_area_to_page(');
    expect(read('src-tauri/src/platform/ios.rs')).toContain('ContentInsetAdjustmentBehavior::Never');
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

  test('the text size arrives as a default font size, with the cap that iOS has', () => {
    expect(activity).toMatch(/settings\.textZoom = 100\s+settings\.defaultFontSize = /);
    const cap = read('ui/src/app/textSize.ts').match(/LARGEST = (.*);/)?.[1];
    expect(activity).toContain(`LARGEST_TEXT_SIZE = ${cap}f`);
  });
});
