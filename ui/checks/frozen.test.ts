/** What a release froze stays as it was. A new release adds files beside these, and a line here. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/run.js';

function contentOf(path: string): string {
  if (!statSync(path).isDirectory()) return readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const names = readdirSync(path).filter((name) => !name.startsWith('.'));
  return names
    .sort()
    .map((name) => name + contentOf(join(path, name)))
    .join('');
}

test.each([
  ['crates/session/tests/frozen/v1', '66c6650f37423f9d'],
  ['crates/session/tests/frozen/v2', 'fa513e8b530daf95'],
  ['crates/session/tests/frozen/transfer-v1', 'd3c536e81b14eef8'],
  ['crates/session/tests/frozen/players', '7b5ede1d8a59483c'],
  ['crates/session/tests/frozen/hunts', '49f1fddc4cc5e686'],
  ['crates/session/tests/frozen/v3', '9cadadd97fe6cf58'],
  ['crates/session/tests/frozen/database-1', '0d27a89eb8c03689'],
  ['crates/session/tests/frozen/database-2', '7f86db5c128bd30f'],
  ['crates/session/tests/frozen/database-3', '2ca7df8e273d8f0e'],
  ['crates/session/tests/frozen/database-4', '025939e9828b52c2'],
  ['crates/hunt/tests/frozen', 'd24a71c96289c4ac'],
  ['crates/hunt/tests/frozen-letters', '7f781a280418db73'],
])('%s is not edited', (path, checksum) => {
  const hash = createHash('sha256').update(contentOf(join(ROOT, 'src-tauri', path)));
  expect(hash.digest('hex').slice(0, 16)).toBe(checksum);
});
