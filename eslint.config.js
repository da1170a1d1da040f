import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { uiLayers } from './scripts/lib/ui-layers.js';

export default ts.config(
  { ignores: ['target', '.tools', 'src-tauri', 'ui/dist', 'ui/src/bindings.ts', 'ui/src/i18n/keys.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  uiLayers,
);
