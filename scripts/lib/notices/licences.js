// Finds a component's copyright lines and terms in its own files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Each licence's title, and the words that its terms begin and end with. Where a component offers a
 * choice, the first of these is taken.
 * @type {Record<string, { title: string, terms: RegExp }>}
 */
export const LICENCES = {
  MIT: {
    title: 'MIT',
    terms:
      /Permission is hereby granted[^]*?associated\s+documentation[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\.?/,
  },
  'Apache-2.0': {
    title: 'Apache 2.0',
    terms: /Apache License\s+Version 2\.0, January[^]*?additional\s+liability\./,
  },
  'BSD-3-Clause': { title: 'BSD 3-Clause', terms: /Redistribution and use[^]*?SUCH\s+DAMAGE\./ },
  'BSL-1.0': { title: 'Boost 1.0', terms: /Boost Software License[^]*/ },
  'MPL-2.0': { title: 'Mozilla Public License 2.0', terms: /Mozilla Public License,? [Vv]ersion 2\.0[^]*/ },
  'OFL-1.1': { title: 'SIL Open Font License 1.1', terms: /SIL OPEN FONT LICENSE Version 1\.1[^]*/ },
  'Unicode-3.0': { title: 'Unicode 3.0', terms: /NOTICE TO USER[^]*?copyright holder\./ },
  Zlib: { title: 'Zlib', terms: /This software is provided 'as-is'[^]*/ },
};

/**
 * The licences that a component is used under: one for each part of an AND.
 * @type {(component: import('./components.js').Component) => string[]}
 */
export function licencesOf({ name, licence }) {
  return licence.split(' AND ').map((choice) => {
    const offered = choice.split(/ OR |[/()]/).map((id) => id.trim());
    const taken = Object.keys(LICENCES).find((id) => offered.includes(id));
    if (!taken) throw new Error(`${name} is under ${licence}, which scripts/lib/notices/licences.js lacks.`);
    return taken;
  });
}

/** Not the blanks that a licence's template leaves for a holder. */
const COPYRIGHT_LINE = /^(?!.*(?:yyyy|<year>))\W*((?:Copyright\s*(?:\([Cc]\)|©|\d|[A-Z])|©).*)$/gm;

/**
 * What a component's files say under one licence. Some have no such file.
 * @type {(folder: string, id: string) => { copyrights: string[], terms?: string }}
 */
export function readLicence(folder, id) {
  const found = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[sc]e|copying)/i.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => {
      const text = readFileSync(join(folder, name), 'utf8').replaceAll('\r', '');
      const terms = LICENCES[id]?.terms.exec(text);
      return terms ? [{ head: text.slice(0, terms.index), terms: terms[0] }] : [];
    });
  const lines = found.flatMap(({ head }) => [...head.matchAll(COPYRIGHT_LINE)].map(([, line = '']) => line));
  return { copyrights: [...new Set(lines.map(oneLine))], terms: found[0] && unwrapped(found[0].terms) };
}

/** @type {(text: string) => string} */
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/**
 * A line for each paragraph, without rules or frames, so that it wraps on any screen.
 * @type {(text: string) => string}
 */
function unwrapped(text) {
  const bare = text.replace(/^\* (.*?) *\*$/gm, '$1').replace(/^ *[-=*]{4,} *$/gm, '');
  return bare
    .split(/\n\s*\n/)
    .map(oneLine)
    .filter(Boolean)
    .join('\n\n');
}
