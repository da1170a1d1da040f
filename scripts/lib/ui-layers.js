// The lint rules that keep the UI's imports pointing down.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** Each folder of `ui/src` may import only those after it. */
export const LAYERS = [
  'app',
  'screens',
  'progress',
  'frame',
  'art',
  'words',
  'board',
  'controls',
  'feedback',
  'i18n',
];
const KNOW_NOTHING_OF_THE_GAME = ['controls', 'i18n'];
const SCREENS = readdirSync(join(ROOT, 'ui/src/screens'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** @typedef {{ regex: string, message: string }} Ban */

/**
 * A selector cannot hold a slash, so it is written as an escape.
 * @type {(folders: string[], message: string) => Ban[]}
 */
const banFolders = (folders, message) =>
  folders.length ? [{ regex: `\\u002F(${folders.join('|')})\\u002F`, message }] : [];

/** @type {(files: string, layer: string, more?: Ban[]) => import('eslint').Linter.Config} */
function restrict(files, layer, more = []) {
  const bans = [
    ...banFolders(LAYERS.slice(0, LAYERS.indexOf(layer)), `Imports point down: ${LAYERS.join(', ')}.`),
    ...(KNOW_NOTHING_OF_THE_GAME.includes(layer)
      ? [{ regex: 'bindings$', message: `${layer}/ knows nothing of the game.` }]
      : []),
    ...more,
  ];
  const commands = { regex: 'bindings$', importNames: ['commands'], message: 'Only app/ sends commands.' };
  return {
    files: [`ui/src/${files}`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...bans, commands] }],
      'no-restricted-syntax': [
        'error',
        ...bans.map(({ regex, message }) => ({
          selector: `:matches(ImportExpression, TSImportType) Literal[value=/${regex}/]`,
          message,
        })),
      ],
    },
  };
}

/** @type {(screen?: string) => Ban[]} */
const otherScreens = (screen) =>
  banFolders(
    SCREENS.filter((other) => other !== screen),
    'What two screens use belongs in a folder below screens.',
  );

/** @type {import('eslint').Linter.Config[]} */
export const uiLayers = [
  restrict('screens/**', 'screens', otherScreens()),
  ...SCREENS.map((screen) => restrict(`screens/${screen}/**`, 'screens', otherScreens(screen))),
  ...LAYERS.slice(LAYERS.indexOf('board')).map((layer) => restrict(`${layer}/**`, layer)),
  {
    files: ['ui/src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'mode', message: 'Let the screen from Rust say what may be done.' },
      ],
    },
  },
];
