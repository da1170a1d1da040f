import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of `ui/src` may import only those after it. Each screen stands alone. */
const LAYERS = [
  'app',
  'screens',
  'progress',
  'frame',
  'art',
  'words',
  'board',
  'controls',
  'feedback',
  'session',
  'i18n',
];

const layers = {
  files: ['ui/src/**'],
  plugins: { boundaries },
  settings: {
    'import/resolver': { node: { extensions: ['.ts', '.svelte'] } },
    'boundaries/elements': LAYERS.map((type) => ({
      type,
      pattern: `ui/src/${type === 'screens' ? 'screens/*' : type}`,
    })),
  },
  rules: {
    'boundaries/dependencies': [
      'error',
      {
        default: 'disallow',
        message: `Imports point down, and never from one screen to another: ${LAYERS.join(', ')}.`,
        policies: LAYERS.map((type, at) => ({
          from: { element: { type } },
          allow: { to: { element: { type: LAYERS.slice(at + 1) } } },
        })),
      },
    ],
  },
};

const onlyTheSessionSendsCommands = {
  files: ['ui/src/{screens,progress,frame,art,words,board,controls,i18n}/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: ['@tauri-apps/*'] }] },
};

export default ts.config(
  { ignores: ['target', '.tools', 'src-tauri', 'ui/dist', 'ui/src/bindings.ts', 'ui/src/i18n/keys.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  layers,
  onlyTheSessionSendsCommands,
);
