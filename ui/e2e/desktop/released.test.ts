/** The conversations with release 1.0 that the bridge's tests hold, through Tauri and the real binary. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Desktop } from '../support/desktop';
import { ROOT } from '../support/files';

const CONVERSATIONS = join(ROOT, 'src-tauri/crates/bridge/tests/released_1_0');
const anyValue = { asymmetricMatch: () => true };

test.each(readdirSync(CONVERSATIONS))('%s gets its recorded replies', (file) =>
  Desktop.with({}, async (app) => {
    let [reply, lastGame]: [{ Ok?: { screen?: { kind: string; id: number } } }, number] = [{}, 0];
    for (const line of readFileSync(join(CONVERSATIONS, file), 'utf8').trim().split(/\r?\n/)) {
      if (line === 'restart') await app.restart();
      else if (line.startsWith('> ')) {
        const { command, args } = JSON.parse(line.slice(2).replace('"game":"last"', `"game":${lastGame}`));
        reply = await app.invoke(command, args);
        if (reply.Ok?.screen?.kind === 'finished') lastGame = reply.Ok.screen.id;
      } else
        expect(reply).toMatchObject(
          JSON.parse(line.slice(2), (_, value) => (value === '?' ? anyValue : value)),
        );
    }
  }),
);
