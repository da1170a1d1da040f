// Installs what is missing on Debian and Ubuntu, and elsewhere says what to install.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DICTIONARIES } from './dictionaries.js';
import { asRoot, fail, output, ROOT, run } from './run.js';

/** @typedef {{ what: string, isThere: () => boolean, debian: string[], elsewhere: string }} Need */

/** @type {(program: string) => string | undefined} */
const pathOf = (program) => output('sh', '-c', `command -v ${program}`);
/** @type {(program: string) => () => boolean} */
const onPath = (program) => () => Boolean(pathOf(program));
/** @type {(library: string) => () => boolean} */
const hasLibrary = (library) => () => output('pkg-config', '--exists', library) !== undefined;

/** @type {(program: string, debian: string[]) => Need} */
const program = (name, debian) => ({
  what: name,
  isThere: onPath(name),
  debian,
  elsewhere: `the package with ${name}`,
});

/** @type {Need[]} */
const TO_LINK = [
  { what: 'a C compiler', isThere: onPath('cc'), debian: ['build-essential'], elsewhere: 'gcc' },
];

/** @type {Need[]} */
const TO_BUILD = [
  ...TO_LINK,
  { what: 'pkg-config', isThere: onPath('pkg-config'), debian: ['pkg-config'], elsewhere: 'pkgconf' },
  {
    what: 'WebKitGTK 4.1',
    isThere: hasLibrary('webkit2gtk-4.1'),
    debian: ['libwebkit2gtk-4.1-dev'],
    elsewhere: 'webkit2gtk4.1-devel on Fedora, webkit2gtk-4.1 on Arch',
  },
  {
    what: 'D-Bus',
    isThere: hasLibrary('dbus-1'),
    debian: ['libdbus-1-dev'],
    elsewhere: 'dbus-devel on Fedora, dbus on Arch',
  },
];

/** @type {Need[]} */
const TO_TEST = [
  {
    what: "WebKitGTK's driver",
    isThere: onPath('WebKitWebDriver'),
    debian: ['webkit2gtk-driver'],
    elsewhere: 'the package with WebKitWebDriver',
  },
  { what: 'Xvfb', isThere: onPath('xvfb-run'), debian: ['xvfb'], elsewhere: 'the package with xvfb-run' },
  { what: 'xauth', isThere: onPath('xauth'), debian: ['xauth'], elsewhere: 'xauth' },
  { what: 'xdotool', isThere: onPath('xdotool'), debian: ['xdotool'], elsewhere: 'xdotool' },
  program('setxkbmap', ['x11-xkb-utils']),
  { what: 'xclip', isThere: onPath('xclip'), debian: ['xclip'], elsewhere: 'xclip' },
  { what: 'Weston', isThere: onPath('weston'), debian: ['weston'], elsewhere: 'weston' },
  { what: 'a session bus', isThere: onPath('dbus-run-session'), debian: ['dbus'], elsewhere: 'dbus' },
  {
    what: 'the accessibility bus',
    isThere: () => existsSync('/usr/share/dbus-1/services/org.a11y.Bus.service'),
    debian: ['at-spi2-core'],
    elsewhere: 'at-spi2-core',
  },
  {
    what: 'Chromium',
    isThere: () => Boolean(findChromium()),
    debian: [isUbuntu() ? 'chromium-browser' : 'chromium-headless-shell', 'fonts-dejavu-core'],
    elsewhere: 'chromium, or set CHROMIUM to its path',
  },
];

/** Tauri's build script compiles the icon and the manifest for Windows, even for a type check. */
const TO_CHECK_TARGETS = [...TO_LINK, program('llvm-rc', ['llvm'])];

const TO_EMULATE = [
  ...TO_LINK,
  program('aarch64-linux-gnu-gcc', ['gcc-aarch64-linux-gnu', 'libc6-dev-arm64-cross']),
  program('qemu-aarch64', ['qemu-user']),
];

const TO_CHECK_PACKAGES = [
  program('lintian', ['lintian']),
  program('rpm', ['rpm']),
  program('appstreamcli', ['appstream']),
  program('desktop-file-validate', ['desktop-file-utils']),
];

const TO_SPELL = [
  program('hunspell', ['hunspell']),
  ...Object.values(DICTIONARIES).map(({ name, debian }) => ({
    what: `the dictionary ${name}`,
    isThere: () => existsSync(`/usr/share/hunspell/${name}.dic`),
    debian: [debian],
    elsewhere: `Hunspell's ${name}`,
  })),
];

const TO_READ_SCREEN = [program('tesseract', ['tesseract-ocr']), program('import', ['imagemagick'])];

/** The lightest that there is. */
export function findChromium() {
  const names = ['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'];
  return process.env.CHROMIUM ?? names.map(pathOf).find(Boolean);
}

function isUbuntu() {
  return existsSync('/etc/os-release') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

/** @type {(version: string, least: string) => boolean} */
const isAtLeast = (version, least) => version.localeCompare(least, 'en', { numeric: true }) >= 0;

function checkToolchains() {
  if (!isAtLeast(process.versions.node, '20.19'))
    fail('Node.js 20.19 or later is needed: https://nodejs.org');
  const least = readFileSync(join(ROOT, 'Cargo.toml'), 'utf8').match(/rust-version = "(.*)"/)?.[1] ?? '';
  const rust = output('rustc', '--version')?.split(' ')[1];
  if (!rust || !isAtLeast(rust, least))
    fail(`Rust ${least} or later is needed: https://rustup.rs, or \`rustup update\`.`);
  if (process.platform === 'darwin' && !output('xcode-select', '-p')) {
    fail("Xcode's command line tools are needed: `xcode-select --install`.");
  }
  if (
    process.platform === 'win32' &&
    !existsSync(join(process.env['ProgramFiles(x86)'] ?? '', 'Microsoft Visual Studio'))
  ) {
    fail('The Microsoft C++ Build Tools are needed: https://v2.tauri.app/start/prerequisites/');
  }
}

/** @type {(needs: Need[]) => void} */
function installSystemPackages(needs) {
  const missing = needs.filter((need) => !need.isThere());
  if (!missing.length) return;
  if (!onPath('apt-get')()) {
    fail(
      [
        'Install these with your package manager:',
        ...missing.map((need) => `- ${need.what}: ${need.elsewhere}`),
      ].join('\n'),
    );
  }
  const packages = missing.flatMap((need) => need.debian);
  console.log(
    `Missing: ${missing.map((need) => need.what).join(', ')}.\nInstalling with apt-get: ${packages.join(' ')}`,
  );
  run(asRoot(['apt-get', 'update']));
  run(
    asRoot([
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      'install',
      '--yes',
      '--no-install-recommends',
      ...packages,
    ]),
  );
}

export function installNodePackages() {
  const installed = statSync(join(ROOT, 'node_modules/.package-lock.json'), { throwIfNoEntry: false });
  if (!installed || installed.mtimeMs < statSync(join(ROOT, 'package-lock.json')).mtimeMs) {
    run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund']);
  }
}

/** @type {(onLinux: Need[]) => void} */
function prepare(onLinux) {
  checkToolchains();
  if (process.platform === 'linux') installSystemPackages(onLinux);
  installNodePackages();
}

/** The session alone needs no web view. */
export function prepareToDevelop() {
  prepare(TO_LINK);
}

export function prepareToBuild() {
  prepare(TO_BUILD);
}

export function prepareToTest() {
  if (process.platform !== 'linux') {
    fail('The tests drive WebKitGTK, so they need Linux. `npm run check` runs the other checks anywhere.');
  }
  prepare([...TO_BUILD, ...TO_TEST]);
}

export function prepareToCheckTargets() {
  prepare(TO_CHECK_TARGETS);
}

export function prepareToSpell() {
  prepare(TO_SPELL);
}

export function prepareToEmulate() {
  prepare(TO_EMULATE);
}

export function prepareToCheckPackages() {
  prepare([...TO_BUILD, ...TO_CHECK_PACKAGES]);
}

export function prepareToInstall() {
  prepare([...TO_BUILD, ...TO_TEST, program('ip', ['iproute2']), program('git', ['git'])]);
}

export function prepareToLaunch() {
  if (process.platform === 'linux') installSystemPackages(TO_READ_SCREEN);
  else if (output('tesseract', '--version') === undefined)
    fail('Tesseract is needed: `brew install tesseract`, or `choco install tesseract`.');
}
