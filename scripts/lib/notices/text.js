// The third-party notices: a section for each licence, with its holders and then its terms.
import { join } from 'node:path';
import { ROOT } from '../run.js';
import { components } from './components.js';
import { LICENCES, licencesOf, readLicence } from './licences.js';

export const NOTICES_FILE = join(ROOT, 'THIRD-PARTY-NOTICES.txt');

/** The page under Help splits the file here. */
const RULE = '='.repeat(80);
const INTRODUCTION = `Third-party notices for Sjøslag

Sjøslag is built with the works below, unchanged. No one platform has them all.`;

/** @typedef {{ name: string, credit: string, terms?: string }} Notice */

export async function noticesText() {
  const all = (await components()).sort((one, other) => one.name.localeCompare(other.name, 'en'));
  const sections = Object.entries(LICENCES).flatMap(([id, { title }]) => {
    const notices = all.filter((one) => licencesOf(one).includes(id)).map((one) => noticeOf(one, id));
    return notices.length ? [[title, ...paragraphsOf(notices, id)].join('\n\n')] : [];
  });
  return `${[INTRODUCTION, ...sections].join(`\n\n${RULE}\n`)}\n`;
}

/** @type {(component: import('./components.js').Component, id: string) => Notice} */
function noticeOf({ name, folder, credit, source }, id) {
  const { copyrights = [], terms } = folder ? readLicence(folder, id) : {};
  const lines = copyrights.length ? copyrights : [credit ?? source ?? ''];
  // That licence asks that people are told where the source is.
  return { name, terms, credit: [...lines, ...(id === 'MPL-2.0' ? [`Source: ${source}`] : [])].join('\n') };
}

/**
 * Each wording of the terms is given once. Those with no file of their own go with the usual one.
 * @type {(notices: Notice[], id: string) => string[]}
 */
function paragraphsOf(notices, id) {
  const worded = notices.filter(({ terms }) => terms);
  const [usual, ...rest] = grouped(worded, ({ terms = '' }) =>
    terms.toLowerCase().replace(/https?|[^a-z]/g, ''),
  ).sort((one, other) => other.length - one.length);
  if (!usual) throw new Error(`No component has the text of ${id}.`);
  return [[...usual, ...notices.filter(({ terms }) => !terms)], ...rest].flatMap((wording) => [
    ...grouped(wording, ({ credit }) => credit).map((same) =>
      `${[...new Set(same.map(({ name }) => name))].join(', ')}\n${same[0]?.credit}`.trim(),
    ),
    wording[0]?.terms ?? '',
  ]);
}

/** @type {(notices: Notice[], keyOf: (notice: Notice) => string) => Notice[][]} */
function grouped(notices, keyOf) {
  const keys = notices.map(keyOf);
  return [...new Set(keys)].map((key) => notices.filter((_, at) => keys[at] === key));
}
