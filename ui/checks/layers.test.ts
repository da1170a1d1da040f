/** The lint rules for the UI's layers do catch what they are there for. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/run.js';
import { LAYERS } from '../../scripts/lib/ui-layers.js';

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(file: string, code: string): Promise<boolean> {
  const source = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(source, { filePath: join(ROOT, 'ui/src', file) });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted-'));
}

test('all of the UI lies in a layer', () =>
  expect(
    readdirSync(join(ROOT, 'ui/src'))
      .filter((name) => !name.startsWith('.'))
      .sort(),
  ).toEqual([...LAYERS, 'bindings.ts', 'main.ts', 'styles'].sort()));

test('a layer may import those below it, and none above', async () => {
  for (const [from, importer] of LAYERS.entries())
    for (const [to, imported] of LAYERS.entries())
      for (const file of [`${importer}/part.ts`, `${importer}/Part.svelte`])
        expect(await isRefused(file, `import '../${imported}/other';`), `${file}: ${imported}`).toBe(
          to < from,
        );
});

test.each([
  ['screens/menu/Part.svelte', "import type { Session } from '../../app/session.svelte';"],
  ['screens/menu/part.ts', "export * from '../../app/session.svelte';"],
  ['board/part.ts', "await import('../screens/context');"],
  ['board/part.ts', "export type Page = import('../screens/context').Page;"],
  ['screens/menu/Part.svelte', "import Dock from '../placing/Dock.svelte';"],
  ['screens/menu/part.ts', "import { commands } from '../../bindings';"],
  ['controls/part.ts', "import type { Side } from '../bindings';"],
  ['screens/menu/part.ts', 'export const kind = terms.mode.kind;'],
  ['app/Part.svelte', 'const { mode } = terms;'],
])('%s may not say %s', async (file, code) => expect(await isRefused(file, code)).toBe(true));
