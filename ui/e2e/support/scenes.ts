/** Each screen and dialog, with the shortest way to it, by the English names of its controls. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { variablesByKey } from '../../../scripts/lib/text-keys.js';
import { PRESETS, type Options, type Preset, type Setup } from '../../src/bindings';
import type { Translate } from '../../src/i18n/translator';
import { copyFamily, copyFrozen, copyHunts, writeHabits } from './files';
import { Phone, type PhoneSetup } from './phone';
import { OWN, WATERS } from './player';
import { catalogueOf, en } from './texts';

interface Scene {
  options?: Partial<Options>;
  /** Frozen files that the device has. */
  files?: string[];
  /** It has the frozen players and their games, in the place of `options`. */
  hasFamily?: boolean;
  /** Admiral has something to tell of the first player. */
  hasHabits?: boolean;
  hasHunts?: boolean;
  /** A saved game cannot be read. */
  hasDamage?: boolean;
  /** A control's name, or a grid and a cell. */
  taps: (string | [string, string])[];
}

export const rulesOf = (preset: Preset): Setup =>
  structuredClone(PRESETS.find(([name]) => name === preset)?.[1]) as Setup;

const ALONE = ['Start', 'Random', 'Ready'];
const FOR_TWO = [...ALONE, 'I am', 'Random', 'Ready'];
const SHOT: [string, string] = [WATERS, 'B2'];
const GIVE_UP = ['Rules and more', 'Give up'];
const [opponent, files] = ['person', ['history.json']] as [Options['opponent'], string[]];
const level = 'admiral';

export const SCENES = {
  menu: { taps: [] },
  'menu for two': { options: { opponent }, taps: [] },
  'menu with a saved game': { taps: [...ALONE, SHOT, 'Menu'] },
  'new game?': { taps: [...ALONE, SHOT, 'Menu', 'Start'] },
  'menu of a family': { hasFamily: true, taps: [] },
  'saved games': { hasFamily: true, taps: ['Other saved games'] },
  players: { taps: ['Change player'] },
  'edit player': { taps: ['Change player', 'Edit Player 2'] },
  'head start': { hasFamily: true, taps: ['Head start'] },
  'who gives up?': { hasFamily: true, taps: ['Continue', 'I am', ...GIVE_UP] },
  settings: { files, taps: ['Settings'] },
  'erase everything?': { taps: ['Settings', 'Erase everything'] },
  'import?': { files, taps: ['Settings', 'Export', 'Import'] },
  'news of a damaged file': { hasDamage: true, taps: [] },
  help: { taps: ['Help'] },
  licences: { taps: ['Help', 'Licences'] },
  rules: { taps: ['Change rules'] },
  statistics: { files, hasHabits: true, taps: ['Statistics'] },
  review: { files, taps: ['Statistics', 'Review'] },
  'shot by shot': { files, taps: ['Statistics', 'Review', 'Shot by shot', 'Next shot'] },
  placing: { taps: ['Start', [OWN, 'A1'], [OWN, 'A3']] },
  'placing, complete': { options: { opponent }, taps: ['Start', 'Random'] },
  'placing again': {
    options: { rules: rulesOf('minefield') },
    taps: [...ALONE, 'Menu', 'Start', 'New game'],
  },
  'placing on Open sea': { options: { rules: rulesOf('openSea') }, taps: ['Start', 'Random'] },
  'hand-over': { options: { opponent }, taps: FOR_TWO },
  battle: { taps: [...ALONE, SHOT] },
  'battle at normal pace': { options: { pace: 'normal' }, taps: ALONE },
  salvo: {
    options: { rules: rulesOf('salvo') },
    taps: [...ALONE, ...[...'ABCDE'].map((column): [string, string] => [WATERS, `${column}1`])],
  },
  'battle on Open sea': { options: { rules: rulesOf('openSea') }, taps: [...ALONE, SHOT] },
  'end of a turn': { options: { opponent }, taps: [...FOR_TWO, 'I am', SHOT] },
  table: { options: { opponent, tableMode: true, pace: 'normal' }, taps: FOR_TWO },
  'salvo at a table': {
    options: { opponent, tableMode: true, rules: rulesOf('salvo') },
    taps: [...FOR_TWO, SHOT],
  },
  'hand-over after a shot': { options: { opponent }, taps: [...FOR_TWO, 'I am', SHOT, 'End turn'] },
  'rules and more': { taps: [...ALONE, 'Rules and more'] },
  'give up?': { taps: [...ALONE, SHOT, ...GIVE_UP] },
  result: { taps: [...ALONE, SHOT, ...GIVE_UP, 'Give up'] },
  'result against Admiral': {
    options: { level },
    hasHabits: true,
    taps: [...ALONE, SHOT, ...GIVE_UP, 'Give up'],
  },
  'what Admiral has learned': {
    options: { level },
    hasHabits: true,
    taps: [...ALONE, SHOT, ...GIVE_UP, 'Give up', 'What Admiral has learned'],
  },
  hunt: { hasHunts: true, taps: ['Continue'] },
  'result of a hunt': { hasHunts: true, taps: ['Continue', ...GIVE_UP, 'Give up'] },
  challenge: { taps: ['Challenge'] },
  'code of a challenge': { taps: ['Challenge', 'Hide a fleet', 'Random', 'Ready'] },
} satisfies Record<string, Scene>;

export type SceneName = keyof typeof SCENES;

/** What neither `tour` nor `huntTour` comes to. */
export const NOT_IN_TOURS: SceneName[] = [
  'menu of a family',
  'new game?',
  'edit player',
  'import?',
  'news of a damaged file',
  'placing again',
  'placing on Open sea',
  'salvo',
  'battle on Open sea',
  'salvo at a table',
  'give up?',
  'result against Admiral',
  'what Admiral has learned',
];

const PLAIN_KEYS = [...variablesByKey(catalogueOf('en'))].flatMap(([key, { length }]) => (length ? [] : key));

/** What the control with an `english` name is called in another language. */
function nameIn(t: Translate, english: string): string {
  if (english === 'I am') return t('handover-take', { name: '' }).trim();
  if (english === 'Edit Player 2') return t('players-edit', { name: t('player', { number: 2 }) });
  return t(PLAIN_KEYS.find((key) => en(key as 'menu') === english) as 'menu');
}

/** Opens a scene for `use`, with the page's clock stopped. `t` has the language that `setup` gives the app. */
export function inScene(
  name: SceneName,
  setup: PhoneSetup,
  use: (phone: Phone) => Promise<void>,
  t = en,
): Promise<void> {
  const { options, files = [], hasFamily, hasHabits, hasHunts, hasDamage, taps }: Scene = SCENES[name];
  const prepare = (folder: string): void => {
    if (hasFamily) copyFamily(folder);
    else copyFrozen(folder, ...files);
    if (hasHunts) copyHunts(folder);
    if (hasHabits) writeHabits(folder);
    if (hasDamage) writeFileSync(join(folder, 'game.json'), 'no game');
  };
  return Phone.with({ ...setup, options: { ...options, ...setup.options }, prepare }, async (phone) => {
    await phone.stopClock();
    for (const tap of taps)
      await (typeof tap === 'string' ? phone.tap(nameIn(t, tap)) : phone.tapCell(...tap));
    await phone.pass(3000);
    await use(phone);
  });
}
