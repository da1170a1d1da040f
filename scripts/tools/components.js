// What others have made that is part of the app, on any platform.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { outputOf, ROOT } from '../lib/run.js';

/**
 * `licence` is an SPDX expression. The licence files in `folder` may name holders beside those in `credit`.
 * @typedef {{ name: string, licence: string, folder?: string, credit?: string, source?: string }} Component
 */

const DESKTOPS = ['x86_64-unknown-linux-gnu', 'x86_64-pc-windows-msvc', 'aarch64-apple-darwin'];
const PHONES = ['aarch64-apple-ios', 'aarch64-linux-android'];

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

export const components = () => [...crates(), ...nodePackages(), ...OTHERS];

/** @type {(authors: string[]) => string | undefined} */
const creditTo = (authors) =>
  authors.length ? `By ${authors.map((author) => author.replace(/\s*[<(].*/, '')).join(', ')}` : undefined;

/** @returns {Component[]} */
function crates() {
  const tree = ['tree', '--locked', '--package=sjoslag', '--edges=normal,no-proc-macro', '--prefix=none'];
  const linked = outputOf(
    'cargo',
    ...tree,
    ...[...DESKTOPS, ...PHONES].map((target) => `--target=${target}`),
  );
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

/** The page's own dependencies, and Svelte's runtime, which its compiler puts there. */
function nodePackages() {
  const manifestIn = (/** @type {string} */ folder) =>
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [...Object.keys(manifestIn(ROOT).dependencies), 'svelte'].map((name) => {
    const folder = join(ROOT, 'node_modules', name);
    const { license, author } = manifestIn(folder);
    return { name, licence: license, folder, credit: creditTo(author ? [author.name ?? author] : []) };
  });
}
