// Sets the version everywhere: `npm run set-version -- 1.2.0`.
import { fail, ROOT } from './lib/run.js';
import { setVersion, versionIn } from './lib/version.js';

const typed = process.argv.slice(2).join(' ');
if (!typed) fail(`The version is ${versionIn(ROOT)}. Name a higher one: npm run set-version -- <version>`);
try {
  const changed = setVersion(ROOT, typed, new Date().toISOString().slice(0, 10));
  console.log(
    [...changed, `Write what is new in the changelogs, commit, and push the tag v${versionIn(ROOT)}.`].join(
      '\n',
    ),
  );
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
