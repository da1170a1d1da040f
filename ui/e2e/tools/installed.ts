/** Plays one game in an installed binary, as the user "nobody". Run by `npm run check:release`. */
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Desktop } from '../support/desktop';
import { missEvery } from '../support/games';

const NOBODY = 65534;

await using app = await Desktop.open({ binary: process.argv[2], user: NOBODY });
await app.tap('Easy', 'Start', 'Random', 'Ready');
await app.playToTheEnd(missEvery(6));
assert.equal(await app.score(), '1 – 0');
assert.equal(statSync(join(app.folder, 'sjoslag.db')).uid, NOBODY);
console.log(`${process.argv[2]}: ${await app.text('.result')}`);
