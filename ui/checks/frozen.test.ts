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
  ['tests/released_1_0.rs', '31ca4ab966a3f639'],
  ['crates/ai/tests/released_1_0.rs', '128b1b791d52dfc7'],
  ['crates/arena/tests/released_1_0.rs', '73cd0ff1d800b874'],
  ['crates/bridge/tests/released_1_0', '5feb4c7cd8cb2466'],
  ['crates/bridge/tests/released_1_0.rs', 'fd0a6bb8b2758897'],
  ['crates/game/tests/released_1_0.rs', 'cde341b236091f5f'],
  ['crates/rules/tests/released_1_0.rs', 'fd2602577568dad3'],
  ['crates/session/tests/released_1_0.rs', '2ef047863a9bf024'],
  ['crates/session/tests/frozen/v1', '66c6650f37423f9d'],
  ['crates/session/tests/frozen/v2', 'fa513e8b530daf95'],
  ['crates/session/tests/frozen/transfer-v1', 'd3c536e81b14eef8'],
  ['crates/session/tests/frozen/players', '7b5ede1d8a59483c'],
  ['crates/session/tests/frozen/replies-1.0', '625eb1ac04e581ca'],
  ['crates/session/tests/frozen/hunts', '49f1fddc4cc5e686'],
  ['crates/hunt/tests/frozen', 'd24a71c96289c4ac'],
])('%s is not edited', (path, checksum) => {
  const hash = createHash('sha256').update(contentOf(join(ROOT, 'src-tauri', path)));
  expect(hash.digest('hex').slice(0, 16)).toBe(checksum);
});
