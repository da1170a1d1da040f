// Rewrites THIRD-PARTY-NOTICES.txt from the licence files of the crates and packages in use.
// With `--check` it only tells whether the file is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { installNodePackages } from '../lib/prepare.js';
import { fail } from '../lib/run.js';

installNodePackages();
// It needs Vite, which may have been installed only just now.
const { NOTICES_FILE, noticesText } = await import('../lib/notices/text.js');
const text = await noticesText();
if (!process.argv.includes('--check')) writeFileSync(NOTICES_FILE, text);
else if (readFileSync(NOTICES_FILE, 'utf8').replaceAll('\r', '') !== text)
  fail('The third-party notices are stale: run `npm run notices`.');
