/** Each screen and dialog, with what a device has stored and played, and the last taps on the way to it. */
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Go, Move } from '../../src/bindings';
import { withDatabase, withExport, withFamily, withHabits, withHistory, withHunts } from './files';
import {
  CLASSIC,
  CLASSIC_CODE,
  firstWins,
  miss,
  missEvery,
  OPEN_SEA,
  QUICK,
  QUICK_CODE,
  SALVO,
  sink,
} from './games';
import { Phone, type PhoneSetup } from './phone';
import { OWN, WATERS, type Player, type Stage, type Target } from './player';
import { answered, asFriend, calling, invite, reply, send, watching } from './rivals';
import { asGuest, givenUp, inBattle, onVoyage, played, TODAY, type Play } from './script';

export interface Scene extends Stage {
  taps?: Target[];
  /** It is then typed as a code, and sent. */
  typed?: string;
  /** The taps that open a dialog. Its words are fixed as it opens, so it is opened anew in each language. */
  dialog?: string[];
  /** It is on the screen once the scene is reached. */
  sign: string | RegExp;
}

const FOR_TWO = { opponent: 'person' } as const;
const AT_A_TABLE = { ...FOR_TWO, tableMode: true } as const;
const WITH_MINES = { rules: { ...CLASSIC, mines: 3 } };
const SALVO_WITH_MINES = { rules: { ...SALVO, mines: 3 } };
const SHOTS = ['Review', 'Shot by shot'];
const GIVE_UP = ['Rules and more', 'Give up'];
const SHOT: Target = [WATERS, 'B2'];

const midGame: Play = async (script) => {
  await script.play(missEvery(2), 14);
  await script.toNextTurn();
};
const won: Play = (script) => script.play(missEvery(3));
/** The first salvo hits two mines, and every other shot a ship. */
const twoMines =
  (volleys: number): Play =>
  async (script) => {
    await inBattle(script);
    const mines = script.record().mines.second.slice(0, 2);
    await script.fire(
      (open, ships, shooter) => sink(open, [...(shooter === 'first' ? mines : []), ...ships], shooter),
      volleys,
    );
  };
/** The second player loses them all, though only the first has a head start. */
const threeLosses: Play = async (script) => {
  await script.change({ kind: 'headStart', side: 'first', turns: 3 });
  for (let game = 0; game < 3; game++) await script.play(firstWins);
};
const savedGame: Play = (script) => midGame(script).then(() => script.toMenu());
const hunted =
  (go: Go): Play =>
  (script) =>
    script.act({ go }).then(() => script.fire(missEvery(4)));
const challengeMet = hunted({ kind: 'message', text: QUICK_CODE, despiteFlaw: false });
const seaHunted = hunted({ kind: 'sea', day: TODAY });
/** The days before today, some under par and some over. */
const nineDays: Play = async (script) => {
  const today = Date.parse(script.today);
  for (let back = 9; back > 0; back--) {
    script.today = new Date(today - back * 86_400_000).toISOString().slice(0, 10);
    await script.act({ go: { kind: 'sea', day: script.today } });
    await script.fire(miss, 14 + ((back * 7) % 20));
    await script.fire(sink);
    await script.toMenu();
  }
};
const homecoming: Play = (script) => onVoyage('admiral')(script).then(() => script.fire(sink));
/** It hits the ship, and then fires far from it. */
const wastedShot: Play = async (script) => {
  await onVoyage('followTheHit')(script);
  await script.fire(sink, 1);
  await script.fire(miss, 1);
};
const duelWon: Play = (script) => answered(script).then(() => script.fire(sink));
const invited: Play = async (script) => script.enter(await asFriend('Gul', 2, invite));
/** A rival with a score, and duels at each stage. */
const manyDuels: Play = async (script) => {
  await duelWon(script).then(() => send(script));
  await reply(script, await asFriend('Spekkhogger', 3, invite));
  await script.enter(await asFriend('', 4, invite));
  await script.toMenu();
};
const starts = (side: 'first' | 'second'): Move => ({ kind: 'starts', side });
const hitAt = (cell: string): Move[] => [
  { kind: 'aim', cell },
  { kind: 'hear', mark: 'hit', wreck: null },
];
const AGAIN = { rules: { ...CLASSIC, hitShootsAgain: true } };
/** The rival calls the cells of the player's ships, the smallest first. */
const calledHits =
  (count: number): Play =>
  async (script) => {
    await calling(starts('second'))(script);
    for (const cell of script.record().fleets.first.reverse().slice(0, count))
      await script.act({ move: { kind: 'aim', cell } });
  };
const LAST_CALL: Target = [OWN, 'A1'];
/** In English, and with games lost. */
function damaged(folder: string): void {
  withDatabase(folder);
  renameSync(join(folder, 'sjoslag.db'), join(folder, 'sjoslag.good.db'));
  writeFileSync(join(folder, 'sjoslag.db'), 'no database');
  writeFileSync(
    join(folder, 'preferences.json'),
    readFileSync(join(folder, 'preferences.json'), 'utf8')
      .replace('"nb"', 'null')
      .replace(/"games":\d+/, '"games":99'),
  );
}
function toImport(folder: string): void {
  withHistory(folder);
  withExport(folder, ['', 'Gul', 'Spekkhogger']);
}

const againstHard = { options: { level: 'hard' }, stored: withHistory, play: won } as const;
const againstAdmiral = { options: { level: 'admiral' }, stored: withHabits, play: givenUp } as const;

export const SCENES = {
  menu: { sign: 'Change rules' },
  'menu for two': { options: FOR_TWO, sign: 'Table mode' },
  'menu with a saved game': { play: savedGame, sign: 'Continue' },
  'menu with a hunt': { stored: withHunts, sign: 'Continue' },
  'menu of a family': { stored: withFamily, sign: 'Head start' },
  'new game?': { play: savedGame, dialog: ['Start'], sign: 'New game' },
  'news of a damaged file': { stored: damaged, sign: 'last good copy' },
  'saved games': { stored: withFamily, taps: ['Other saved games'], sign: 'against' },
  players: { taps: ['Change player'], sign: 'Guest' },
  'add player': { taps: ['Change player', 'Add player'], sign: 'Save' },
  'edit player': { taps: ['Change player', 'Edit Player 2'], sign: 'Remove player' },
  'head start': { stored: withFamily, dialog: ['Head start'], sign: 'Save' },
  'head start on offer': {
    options: { ...AT_A_TABLE, rules: QUICK },
    play: threeLosses,
    sign: /\. Try \d+ extra turns/,
  },
  settings: { stored: withHistory, taps: ['Settings'], sign: 'Confirm each shot' },
  'erase everything?': { taps: ['Settings'], dialog: ['Erase everything'], sign: 'Cancel' },
  'import?': {
    options: { names: { first: 'Blå', second: 'Gul' } },
    stored: toImport,
    taps: ['Settings', 'Import'],
    sign: 'Who is Player 1',
  },
  help: { taps: ['Help'], sign: 'Privacy' },
  'a topic of help': { taps: ['Help', 'On the board', 'Privacy'], sign: 'collects nothing' },
  keys: { isDesktop: true, taps: ['Help'], dialog: ['Keyboard'], sign: 'Ctrl+Z' },
  licences: { taps: ['Help', 'Licences'], sign: 'Apache' },
  rules: { taps: ['Change rules'], sign: 'Three ships on a sea' },
  maps: { taps: ['Change rules', 'Islands', 'Lagoon'], sign: 'Fjord' },
  statistics: { stored: withHistory, taps: ['Statistics'], sign: 'Games 12' },
  'statistics of hunts': { stored: withHunts, taps: ['Statistics'], sign: 'Earned.' },

  placing: { taps: ['Start', [OWN, 'B2'], [OWN, 'B4'], [OWN, 'C2']], sign: 'Carrier, across' },
  'placing, complete': { options: FOR_TWO, taps: ['Start', 'Random'], sign: 'Player 1, place your fleet' },
  'placing again': { options: WITH_MINES, play: givenUp, taps: ['Play again'], sign: 'last fleet' },
  'placing on Open sea': { options: { rules: OPEN_SEA }, taps: ['Start', 'Random'], sign: 'Open sea' },
  'hand-over': { options: FOR_TWO, taps: ['Start', 'Random', 'Ready'], sign: 'Pass the device' },
  'hand-over after a shot': { options: FOR_TWO, play: played(sink, 1), taps: ['End turn'], sign: 'fired' },

  'first turn': { options: { level: 'easy' }, play: inBattle, sign: 'Tap a cell here' },
  battle: { play: midGame, sign: 'Your turn' },
  hint: { play: midGame, taps: ['Hint'], sign: 'Best chance' },
  salvo: { options: { rules: SALVO }, play: played(sink, 1), taps: [[WATERS, 'J1']], sign: 'aim' },
  'battle on Open sea': { options: { rules: OPEN_SEA }, play: played(sink, 1), sign: 'Your turn' },
  'end of a turn': { options: FOR_TWO, play: played(sink, 2), sign: 'End your turn' },
  islands: {
    play: (script) =>
      script.change({ kind: 'editRules', edit: { preset: 'islands' } }).then(() => midGame(script)),
    sign: 'Your turn',
  },
  table: { options: AT_A_TABLE, play: midGame, sign: 'Player 1 to fire' },
  'salvo at a table': { options: { ...AT_A_TABLE, rules: SALVO }, play: inBattle, taps: [SHOT], sign: '1/5' },
  'mines at a table': {
    options: { ...AT_A_TABLE, ...SALVO_WITH_MINES },
    play: twoMines(2),
    sign: 'Then 1 more.',
  },
  'hand-over after mines': {
    options: { ...FOR_TWO, ...SALVO_WITH_MINES },
    play: twoMines(1),
    taps: ['End turn'],
    sign: 'skips 2 turns',
  },
  'laying the table': {
    options: AT_A_TABLE,
    taps: ['Start', 'Random', 'Ready', 'I am', 'Random', 'Ready'],
    sign: 'Lay the device between you',
  },
  'rules and more': { play: inBattle, dialog: ['Rules and more'], sign: 'One shot a turn' },
  'give up?': { play: played(sink, 1), dialog: GIVE_UP, sign: 'Cancel' },
  'who gives up?': { options: AT_A_TABLE, play: played(sink, 1), dialog: GIVE_UP, sign: 'Player 2 gives up' },

  result: { ...againstHard, sign: 'You won!' },
  'result with medals': {
    options: { level: 'easy' },
    play: (script) => script.play(sink),
    sign: 'Sharpshooter',
  },
  'result of a loss': { options: { level: 'medium' }, play: (script) => script.play(miss), sign: 'Seal won' },
  'result for two': { options: FOR_TWO, play: givenUp, sign: 'Player 1 gave up.' },
  'result against Admiral': { ...againstAdmiral, sign: 'What Admiral has learned' },
  'what Admiral has learned': { ...againstAdmiral, taps: ['What Admiral has learned'], sign: 'Likeliest' },
  review: { ...againstHard, taps: ['Review'], sign: 'Next time' },
  'shot by shot': { ...againstHard, taps: [...SHOTS, 'Next shot', 'Next shot'], sign: 'Shot 3' },
  'a salvo in review': {
    options: { rules: SALVO },
    play: won,
    taps: [...SHOTS, ...Array(6).fill('Next shot')],
    sign: 'from this salvo',
  },
  'the computer’s shots': { ...againstHard, taps: [...SHOTS, 'Shark'], sign: 'Did it cheat?' },
  'did it cheat?': { ...againstHard, taps: [...SHOTS, 'Shark'], dialog: ['Did it cheat?'], sign: 'Close' },

  chart: { taps: ['Voyage'], sign: 'Duckling’s Bay' },
  'chart under way': {
    play: (script) => onVoyage('sonar')(script).then(() => script.toMenu()),
    taps: ['Voyage'],
    sign: 'Seal Skerries',
  },
  'chart at home': { play: homecoming, taps: ['Menu'], sign: 'Large puzzle' },
  'first battle': { taps: ['Voyage', 'Battle 1'], sign: 'Battle 1' },
  'a wasted shot': { play: wastedShot, sign: 'Wasted.' },
  'against a pirate': { play: asGuest('underFire'), sign: 'A pirate fires back!' },
  'placing mines': { play: asGuest('mines'), sign: 'Lay mines' },
  sonar: {
    play: asGuest('sonarIslands'),
    taps: ['Sonar', [WATERS, 'B2'], 'Sonar', [WATERS, 'G6']],
    sign: 'round G6',
  },
  'sonar against Admiral': {
    play: asGuest('admiral'),
    taps: ['Random', 'Ready', 'Sonar', [WATERS, 'C3']],
    sign: 'round C3',
  },
  counts: { play: asGuest('large'), taps: ['Hint', 'Mark water'], sign: /needs a ship|is lit/ },
  'rules of the voyage': { play: asGuest('seal'), dialog: ['Rules and more'], sign: 'To waste no shot' },
  stars: {
    play: (script) => onVoyage('firstShip')(script).then(() => script.fire(sink)),
    sign: 'Fleet sunk!',
  },
  'lost on the voyage': {
    play: (script) => onVoyage('seal')(script).then(() => script.fire(miss)),
    sign: 'Try once more',
  },
  homecoming: { play: homecoming, sign: 'Home at last!' },

  'today’s sea': { taps: ["Today's sea"], sign: 'Tomorrow: Classic' },
  'a streak': { play: nineDays, taps: ["Today's sea"], sign: '9 days in a row' },
  hunt: { stored: withHunts, taps: ['Continue'], sign: '3 shots so far' },
  'rules of a hunt': { taps: ["Today's sea", 'Start'], dialog: ['Rules and more'], sign: 'Close' },
  'result of a hunt': { play: seaHunted, sign: 'under par' },
  'review of a hunt': { play: seaHunted, taps: ['Review'], sign: 'Luck' },
  'shots of a hunt': { play: seaHunted, taps: ['Review', 'Shot by shot'], sign: 'Skill' },
  'two codes': {
    taps: ['Duels', 'Enter a code'],
    typed: `${QUICK_CODE} ${CLASSIC_CODE}`,
    sign: 'Choose one.',
  },
  'no code': { taps: ['Duels', 'Enter a code', 'Start'], sign: 'There is no code here.' },
  'result of a challenge': { isDesktop: true, play: challengeMet, sign: 'New duel' },

  duels: { options: { rules: SALVO }, taps: ['Duels'], sign: 'three messages' },
  'duels that wait': { options: { rules: QUICK }, play: manyDuels, taps: ['Duels'], sign: /Rivals Gul/i },
  'remove a duel?': {
    play: (script) => invite(script).then(() => script.toMenu()),
    taps: ['Duels'],
    dialog: ['Remove'],
    sign: 'Cancel',
  },
  invitation: { taps: ['Duels', 'New duel', 'Random', 'Ready'], sign: 'Send the invitation' },
  'invitation on a desktop': { isDesktop: true, play: invite, sign: 'Copy message' },
  'hunt of a duel': {
    play: (script) => invited(script).then(() => script.fire(missEvery(2), 5)),
    sign: '5 shots so far',
  },
  answer: {
    play: (script) => invited(script).then(() => script.fire(missEvery(2))),
    sign: 'Send your answer',
  },
  'battle of a duel': {
    play: (script) => answered(script).then(() => script.fire(missEvery(2), 6)),
    sign: 'Your turn',
  },
  'result of a duel': { play: duelWon, sign: 'from your message' },
  rematch: { play: duelWon, taps: ['Play again', 'Random', 'Ready'], sign: 'this new fleet' },
  'watching a duel': { play: watching, taps: ['Step', 'Step', 'Step'], sign: 'as it went' },

  'menu for own boards': { options: FOR_TWO, taps: ['Own boards'], sign: 'a phone or paper' },
  'name of a rival': {
    options: AGAIN,
    play: (script) => calledHits(17)(script).then(() => script.toMenu()),
    taps: ['Change name'],
    sign: 'Gul 0 – 1',
  },
  'who starts?': { play: calling(), sign: 'Who starts?' },
  'a shot to call': {
    options: WITH_MINES,
    play: calling(starts('first')),
    taps: [[WATERS, 'J10']],
    sign: 'Say it aloud',
  },
  'an answer to call': { options: AGAIN, play: calledHits(2), sign: '– Sunk' },
  'a salvo to answer': { options: { rules: SALVO }, play: calledHits(5), sign: '– Hit' },
  'the last answer': { options: AGAIN, play: calledHits(16), taps: [LAST_CALL], sign: 'See result' },
  'which ship sank?': {
    options: AGAIN,
    play: calling(starts('first'), ...hitAt('C3'), ...hitAt('D3'), { kind: 'aim', cell: 'E3' }),
    dialog: ['Sunk'],
    sign: 'Ship of 2',
  },
  'a false answer': {
    play: calling(starts('first'), { kind: 'aim', cell: 'E3' }),
    dialog: ['Sunk'],
    sign: 'Go back',
  },
  'result on own boards': {
    options: AGAIN,
    play: calledHits(16),
    taps: [LAST_CALL, 'See result'],
    sign: 'Gul won!',
  },
} satisfies Record<string, Scene>;

export type SceneName = keyof typeof SCENES;
export const SCENE_NAMES = Object.keys(SCENES) as SceneName[];

/** Makes the last taps, on a device that was set up by the scene. */
export async function reach(player: Player, { taps = [], typed, dialog = [], sign }: Scene): Promise<void> {
  await player.tap(...taps);
  if (typed) await player.fill('Enter a code', typed).then(() => player.tap('Start'));
  await player.tap(...dialog);
  await player.sees(sign);
  await player.settle();
}

/** Gives the phone once every pause in the scene is over. */
export async function openScene(name: SceneName, setup: PhoneSetup = {}): Promise<Phone> {
  const scene: Scene = SCENES[name];
  const phone = await Phone.open({ ...scene, ...setup, options: { ...scene.options, ...setup.options } });
  await reach(phone, scene);
  await phone.pass(3000);
  await phone.settle();
  return phone;
}
