// Installs what is missing on Debian and Ubuntu, and elsewhere says what to install.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DICTIONARIES } from './dictionaries.js';
import { fail, output, ROOT, run } from './run.js';

const IS_UBUNTU =
  existsSync('/etc/os-release') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** For each job: a program, a file or a library's `.pc`, and the Debian packages that bring it. */
const NEEDS = {
  link: { cc: 'build-essential' },
  build: {
    'pkg-config': 'pkg-config',
    'webkit2gtk-4.1.pc': 'libwebkit2gtk-4.1-dev',
    'dbus-1.pc': 'libdbus-1-dev',
  },
  test: {
    WebKitWebDriver: 'webkit2gtk-driver',
    chromium: `${IS_UBUNTU ? 'chromium-browser' : 'chromium-headless-shell'} fonts-dejavu-core`,
    'xvfb-run': 'xvfb',
    xauth: 'xauth',
    xdotool: 'xdotool',
    setxkbmap: 'x11-xkb-utils',
    xclip: 'xclip',
    sqlite3: 'sqlite3',
    weston: 'weston',
    'dbus-run-session': 'dbus',
    '/usr/share/dbus-1/services/org.a11y.Bus.service': 'at-spi2-core',
  },
  spell: {
    hunspell: 'hunspell',
    ...Object.fromEntries(
      Object.values(DICTIONARIES).map(({ name, debian }) => [`/usr/share/hunspell/${name}.dic`, debian]),
    ),
  },
  // Tauri's build script compiles the icon and the manifest for Windows, even for a type check.
  targets: { 'llvm-rc': 'llvm' },
  emulate: {
    'aarch64-linux-gnu-gcc': 'gcc-aarch64-linux-gnu libc6-dev-arm64-cross',
    'qemu-aarch64': 'qemu-user',
  },
  packages: {
    lintian: 'lintian',
    rpm: 'rpm',
    appstreamcli: 'appstream',
    'desktop-file-validate': 'desktop-file-utils',
  },
  install: { ip: 'iproute2', git: 'git' },
  launch: { tesseract: 'tesseract-ocr', import: 'imagemagick' },
};
const ELSEWHERE = `WebKitGTK and D-Bus are webkit2gtk4.1-devel and dbus-devel on Fedora, and webkit2gtk-4.1 and dbus on Arch.
CHROMIUM may give the path of a Chromium.`;

/** @type {(program: string) => string | undefined} */
const pathOf = (program) => output('sh', '-c', `command -v ${program}`);

/** The lightest that there is. */
export function findChromium() {
  const names = ['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'];
  return process.env.CHROMIUM ?? names.map(pathOf).find(Boolean);
}

/** @type {(need: string) => boolean} */
function isThere(need) {
  if (need.startsWith('/')) return existsSync(need);
  if (need.endsWith('.pc')) return output('pkg-config', '--exists', need.slice(0, -3)) !== undefined;
  return Boolean(need === 'chromium' ? findChromium() : pathOf(need));
}

/** @type {(...jobs: (keyof typeof NEEDS)[]) => void} */
export function installSystemPackages(...jobs) {
  const missing = jobs.flatMap((job) => Object.entries(NEEDS[job])).filter(([need]) => !isThere(need));
  if (!missing.length) return;
  const list = missing.map(([need, debian]) => `- ${need} (on Debian: ${debian})`).join('\n');
  if (!pathOf('apt-get')) fail(`Install these with your package manager:\n${list}\n${ELSEWHERE}`);
  console.log(`Installing with apt-get:\n${list}`);
  const aptGet = [
    ...(process.getuid?.() === 0 ? [] : ['sudo']),
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
  ];
  run([...aptGet, 'update']);
  run([
    ...aptGet,
    'install',
    '--yes',
    '--no-install-recommends',
    ...missing.flatMap(([, debian]) => debian.split(' ')),
  ]);
}

export function installNodePackages() {
  const installed = statSync(join(ROOT, 'node_modules/.package-lock.json'), { throwIfNoEntry: false });
  if (!installed || installed.mtimeMs < statSync(join(ROOT, 'package-lock.json')).mtimeMs)
    run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund']);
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
  if (process.platform === 'darwin' && !output('xcode-select', '-p'))
    fail("Xcode's command line tools are needed: `xcode-select --install`.");
  const visualStudio = join(process.env['ProgramFiles(x86)'] ?? '', 'Microsoft Visual Studio');
  if (process.platform === 'win32' && !existsSync(visualStudio))
    fail('The Microsoft C++ Build Tools are needed: https://v2.tauri.app/start/prerequisites/');
}

/** @type {(...jobs: (keyof typeof NEEDS)[]) => void} */
export function prepare(...jobs) {
  checkToolchains();
  if (process.platform === 'linux') installSystemPackages('link', ...jobs);
  else if (jobs.includes('test'))
    fail('The tests drive WebKitGTK, so they need Linux. `npm run check` runs the other checks anywhere.');
  installNodePackages();
}
