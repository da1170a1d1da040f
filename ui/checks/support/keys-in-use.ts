/** Asks the type checker which keys each call of `t` can have, so that a key from a template counts too. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../../../scripts/lib/run.js';

// Imported, it would go through Vite, which then misses its source map.
const { svelte2tsx }: typeof import('svelte2tsx') = createRequire(import.meta.url)('svelte2tsx');

const SOURCE = join(ROOT, 'ui/src');
const SHIMS = ['svelte-shims-v4.d.ts', 'svelte-jsx-v4.d.ts'].map((file) =>
  join(ROOT, 'node_modules/svelte2tsx', file),
);

function programOfApp(): ts.Program {
  const paths = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((file) => join(SOURCE, file));
  // An import of `Menu.svelte` finds `Menu.svelte.tsx`.
  const components = new Map(
    paths
      .filter((path) => path.endsWith('.svelte'))
      .map((filename) => {
        const { code } = svelte2tsx(readFileSync(filename, 'utf8'), { filename, isTsFile: true, mode: 'ts' });
        return [`${filename}.tsx`, code];
      }),
  );
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    jsx: ts.JsxEmit.Preserve,
  };
  const host = ts.createCompilerHost(options);
  host.fileExists = (path) => components.has(path) || ts.sys.fileExists(path);
  host.readFile = (path) => components.get(path) ?? ts.sys.readFile(path);
  const scripts = paths.filter((path) => /(?<!\.test)\.ts$/.test(path));
  return ts.createProgram([...scripts, ...components.keys(), ...SHIMS], options, host);
}

export function keysInUse(): Set<string> {
  const program = programOfApp();
  const [checker, keys] = [program.getTypeChecker(), new Set<string>()];
  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 't') {
      const type = checker.getTypeAtLocation(node.arguments[0]);
      for (const one of type.isUnion() ? type.types : [type]) if (one.isStringLiteral()) keys.add(one.value);
    }
    ts.forEachChild(node, visit);
  }
  program
    .getSourceFiles()
    .filter(({ fileName }) => join(fileName).startsWith(SOURCE))
    .forEach(visit);
  return keys;
}
