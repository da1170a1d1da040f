// What others have made that is part of the app, on any platform.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { outputOf, ROOT } from '../run.js';

/**
 * @typedef {object} Component
 * @property {string} name
 * @property {string} licence an SPDX expression
 * @property {string} [folder] where its licence files are
 * @property {string} [credit] stands in where those name nobody
 * @property {string} [source]
 */

const SHIPPED_TARGETS = [
  'x86_64-unknown-linux-gnu',
  'x86_64-pc-windows-msvc',
  'aarch64-apple-darwin',
  'x86_64-apple-darwin',
  'aarch64-apple-ios',
  'aarch64-linux-android',
  'armv7-linux-androideabi',
  'i686-linux-android',
  'x86_64-linux-android',
];

/**
 * What neither Cargo nor npm knows of. Gradle fetches the Android libraries.
 * @type {Component[]}
 */
const OTHERS = [
  { name: 'battleship-data', licence: 'MIT', credit: 'Copyright (c) 2021 cliambrown' },
  { name: "Rust's standard library", licence: 'MIT', credit: 'Copyright (c) The Rust Project Contributors' },
  { name: 'WebView2 loader', licence: 'BSD-3-Clause', credit: 'Copyright (C) Microsoft Corporation' },
  { name: 'AndroidX', licence: 'Apache-2.0', credit: 'By The Android Open Source Project' },
  { name: 'Material Components', licence: 'Apache-2.0', credit: 'By The Android Open Source Project' },
  { name: 'Jackson', licence: 'Apache-2.0', credit: 'By Tatu Saloranta and the contributors to Jackson' },
  { name: "Kotlin's standard library", licence: 'Apache-2.0', credit: 'By JetBrains' },
];

/** @returns {Promise<Component[]>} */
export async function components() {
  return [...crates(), ...(await nodePackages()), ...OTHERS];
}

/** @type {(authors: string[]) => string | undefined} */
const creditTo = (authors) =>
  authors.length ? `By ${authors.map((author) => author.replace(/\s*[<(].*/, '')).join(', ')}` : undefined;

/** @returns {Component[]} */
function crates() {
  const tree = ['tree', '--locked', '--package=sjoslag', '--edges=normal,no-proc-macro', '--prefix=none'];
  const linked = outputOf('cargo', ...tree, ...SHIPPED_TARGETS.map((target) => `--target=${target}`));
  const ids = new Set(linked.split('\n').map((line) => line.split(' ', 2).join(' ')));
  /** @type {{ name: string, version: string, source?: string, license: string, manifest_path: string, authors: string[], repository?: string }[]} */
  const packages = JSON.parse(outputOf('cargo', 'metadata', '--locked', '--format-version=1')).packages;
  return packages
    .filter(({ name, version, source }) => source && ids.has(`${name} v${version}`))
    .map(({ name, license, manifest_path, authors, repository }) => ({
      name,
      licence: license,
      folder: dirname(manifest_path),
      credit: creditTo(authors),
      source: repository,
    }));
}

/**
 * Those with code in the built page, and the typefaces, which have none.
 * @returns {Promise<Component[]>}
 */
async function nodePackages() {
  const built = await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'ui'),
    mode: 'production',
    logLevel: 'error',
    build: { write: false },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  const sources = files.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames));
  const names = sources.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  return [...new Set(names)].map((name) => {
    const folder = join(ROOT, 'node_modules', name);
    const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, licence: license, folder, credit: creditTo(author ? [author.name ?? author] : []) };
  });
}
