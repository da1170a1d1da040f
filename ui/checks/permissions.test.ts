/** Every permission that the app asks for, on any platform. A new one must be listed here to pass. */
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/run.js';

const SHELL = join(ROOT, 'src-tauri');
const read = (path: string): string => readFileSync(path, 'utf8');
const permissionsIn = (manifest: string): string[] =>
  [...read(manifest).matchAll(/<(?:uses-)?permission[^>]*?android:name\s*=\s*["']([^"']*)/g)].map(
    ([, name]) => name,
  );

test("Android's release asks for nothing, and only a debug build for the network", () => {
  const sources = join(SHELL, 'gen/android/app/src');
  const variants = readdirSync(sources).filter((variant) =>
    existsSync(join(sources, variant, 'AndroidManifest.xml')),
  );
  const asked = variants.map((variant) => [
    variant,
    permissionsIn(join(sources, variant, 'AndroidManifest.xml')),
  ]);
  expect(Object.fromEntries(asked)).toEqual({ main: [], debug: ['android.permission.INTERNET'] });
});

test("the plugins' manifests add only vibration", () => {
  const command = ['metadata', '--locked', '--format-version=1', '--filter-platform=aarch64-linux-android'];
  const { packages } = JSON.parse(
    execFileSync('cargo', command, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 26 }),
  );
  const manifests: string[] = packages.flatMap(({ manifest_path }: { manifest_path: string }) =>
    ['android', 'mobile/android'].map((folder) =>
      join(dirname(manifest_path), folder, 'src/main/AndroidManifest.xml'),
    ),
  );
  expect(manifests.filter((path) => existsSync(path)).flatMap(permissionsIn)).toEqual([
    'android.permission.VIBRATE',
  ]);
});

test('of Tauri and its plugins, the web view may only hear Back', () => {
  const files = readdirSync(join(SHELL, 'capabilities')).map((file) =>
    JSON.parse(read(join(SHELL, 'capabilities', file))),
  );
  expect(files.flatMap((file) => file.permissions).sort()).toEqual([
    'core:app:allow-register-listener',
    'core:app:allow-remove-listener',
  ]);
  const { security } = JSON.parse(read(join(SHELL, 'tauri.conf.json'))).app;
  expect(security.capabilities.sort()).toEqual(files.map((file) => file.identifier).sort());
  expect(files.filter((file) => file.remote)).toEqual([]);
  expect(security.csp).toMatch(/^default-src 'none'/);
  expect(security.csp).not.toMatch(/unsafe|\*|data:/);
});
