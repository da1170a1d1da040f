/** The words for the status, and for a screen reader. Rust chooses what they tell. */
import type { Battle, Hint, News, Note, Shots, Side } from '../../bindings';
import { clueText } from '../../board/clues';
import { cellsOf, indexOf } from '../../board/geometry';
import { cellName } from '../../board/letters.svelte';
import { other } from '../../board/sides';
import { statesOf } from '../../board/waters';
import { list, percent, t } from '../../i18n/text.svelte';
import { about, boardLabel, type About } from '../../words/names';
import {
  afloatText,
  isIncoming,
  shotsInShort,
  skipText,
  volleysIn,
  volleysInFull,
  withShooter,
} from '../../words/news';
import { starterText, touchingText } from '../../words/rules';
import { battleName, lessonOf } from '../../words/voyage';
import { litText, slipText, standingText } from './aidWords';

const MOST_LIT_TOLD = 4;

/** Whoever holds the device is "you", unless both players see the screen. */
function addressing({ terms, boards }: Battle, side: Side): About {
  return { ...about(terms, side), ...(side === boards.own && { who: 'you' }) };
}

/** The shooter is named unless it is plain: in the player's own headline, and where "your ship" is struck. */
function shotsText(battle: Battle, shots: Shots, isHeadline: boolean): [string, ...string[]] {
  const { by, reports, gravest } = shots;
  const [text, ...ships] = shotsInShort(shots);
  const isPlain = isIncoming(battle, by)
    ? reports.length === 1 && ['hit', 'sunk'].includes(gravest)
    : isHeadline && by === battle.boards.own;
  return [isPlain ? text : withShooter(battle, by, text), ...ships];
}

/** A part of the status. `spare` says when it gives way, as `data-spare` does in `controls/fit.ts`. */
export interface Sentence {
  text: string;
  spare?: '' | 'last';
}

type StatusText = Record<'headline' | 'rest', Sentence[]>;

/** A `message`, such as a hint or a refusal, goes before the news, which then gives way to it. */
export function statusText(battle: Battle, message?: string, isLessonShown = false): StatusText {
  const news = newsText(battle, isLessonShown);
  if (!message) return news;
  // A lesson, or the name that stands in for it, is no news.
  const isLesson = battle.status.notes[0]?.kind === 'lesson';
  const rest = [...(isLesson ? [] : news.headline), ...news.rest].map(({ text }): Sentence => ({
    text,
    spare: '',
  }));
  return { headline: [{ text: message }], rest };
}

/** The gravest news, and the rest. With no shots, the notes are the news. */
function newsText(battle: Battle, isLessonShown: boolean): StatusText {
  const [lead, ...others] = battle.status.shots;
  const { voyage } = battle.terms;
  const notes = notesOf(battle, isLessonShown);
  if (!lead)
    return voyage ? { headline: notes.slice(0, 1), rest: notes.slice(1) } : { headline: notes, rest: [] };
  const slips = slipText(battle).map((text): Sentence => ({ text, spare: 'last' }));
  const headline = shotsText(battle, lead, true).map((text, at): Sentence => ({
    text,
    spare: at ? '' : 'last',
  }));
  const rest = others
    .flatMap((shots) => shotsText(battle, shots, false))
    .map((text): Sentence => ({ text, spare: '' }));
  return { headline, rest: [...rest, ...slips, ...notes] };
}

export function notesOf(battle: Battle, isLessonShown = false): Sentence[] {
  const { voyage } = battle.terms;
  return battle.status.notes.map((note) => ({
    text: note.kind === 'lesson' && voyage && isLessonShown ? battleName(voyage) : noteText(battle, note),
    spare: ['lastShip', 'touching'].includes(note.kind) || (voyage && note.kind === 'starter') ? '' : 'last',
  }));
}

function noteText(battle: Battle, note: Note): string {
  switch (note.kind) {
    case 'starter':
      return t('battle-starter', { starts: starterText(battle.terms) });
    case 'touching':
      return `${touchingText(battle.terms.setup)}.`;
    case 'lesson':
      return battle.terms.voyage ? lessonOf(battle.terms.voyage) : '';
    case 'sounding':
      return t('sonar-heard', { cell: cellName(note.cell), count: note.shipCells });
    case 'lastShip':
      return t('battle-lastShip', addressing(battle, note.owner));
    case 'firesLater':
      return `${t('duel-rule', { name: about(battle.terms, 'second').name })}.`;
    case 'wasSeen':
      return `${t('hunt-notFirstTry')}.`;
    case 'mineInHeadStart':
      return t('battle-mineInHeadStart');
    case 'headStart':
      return t('battle-headStart', { ...addressing(battle, note.side), turns: note.turns });
    case 'skip':
      return skipText(note.skip, (side) => addressing(battle, side));
  }
}

export function nextText(battle: Battle): string {
  const { next } = battle.status;
  if (next.kind === 'endTurn') return t('battle-endYourTurn');
  if (next.kind === 'whoStarts') return t('calls-whoStarts');
  if (next.kind === 'answer') return answerText(battle);
  if (next.kind === 'listen') return listenText(battle, next.shots);
  if (next.kind === 'watch') return t('watch-status');
  if (next.kind === 'hunt') return standingText(battle) ?? t('hunt-next', next);
  if (next.kind === 'fleetSunk') return t('battle-fleetSunk', addressing(battle, next.owner));
  const side = addressing(battle, next.side);
  if (next.salvo !== null) return t('battle-salvo', { ...side, shots: next.salvo });
  return t(next.again ? 'battle-again' : 'battle-turn', side);
}

/** The rival's device answers no shot of a salvo until it has them all. */
function answerText({ aimed, volleySize }: Battle): string {
  if (aimed.length < volleySize) return t('calls-nextAnswer');
  return volleySize > 1 ? t('calls-salvo', { cells: list(aimed.map(cellName)) }) : t('calls-answer');
}

function listenText({ terms, target }: Battle, shots: number): string {
  const text = t('calls-listen', { name: about(terms, other(target)).name });
  return terms.setup.salvo ? `${text} ${t('calls-shotsLeft', { shots })}` : text;
}

export function hintText({ best: [best], chances, isExact }: Hint, size: number): string | undefined {
  if (!best) return undefined;
  const values = { cell: cellName(best), chance: percent(chances[indexOf(best, size)] ?? 0) };
  return t(isExact ? 'battle-bestCell' : 'battle-bestCellEstimated', values);
}

/** What is said of fresh `news`. The computer's turn is told by its shot, which follows at once. */
export function spoken(battle: Battle, news: News[]): string {
  const shots = volleysInFull(battle, news);
  // The last ship stays in the status through the other side's shot, but is said once.
  const isNews = (note: Note): boolean =>
    note.kind !== 'lastShip' ||
    volleysIn(news).some(({ by, gravest }) => by !== note.owner && gravest === 'sunk');
  const notes = battle.status.notes.filter(isNews).map((note) => noteText(battle, note));
  const next = battle.phase === 'awaitComputer' && shots.length ? [] : [nextText(battle)];
  const slips = volleysIn(news).some(({ by }) => by === battle.viewer) ? slipText(battle) : [];
  // A whole checkerboard would take too long to read out, and each cell tells whether it is lit.
  const lit = battle.aids && battle.aids.lit.length <= MOST_LIT_TOLD ? [litText(battle.aids)] : [];
  return [...shots, ...slips, ...notes, ...lit, ...next].filter(Boolean).join(' ');
}

/** Both boards in words: the ships that are left, the open hits, and where the player's own ships lie. */
export function summary(battle: Battle): string {
  const { viewer, waters, fleet, aimed } = battle;
  const cells = (found: string[]): string => list(found.map(cellName));
  const boards = [other(viewer), ...(battle.terms.isHunt ? [] : [viewer])].flatMap((owner) => {
    const { shots, ships: listed, clues } = waters[owner];
    const stateOf = statesOf({ shots });
    const hits = shots.map(({ cell }) => cell).filter((cell) => stateOf(cell) === 'hit');
    const ships =
      owner === viewer
        ? fleet?.ships
            .map(({ place }) => place)
            .filter((ship) => cellsOf(ship).some((cell) => stateOf(cell) !== 'sunk'))
        : [];
    return [
      t('battle-summary', {
        board: boardLabel(battle, owner),
        shots: shots.length,
        afloat: afloatText(listed),
      }),
      ships?.length && t('battle-summary-places', { cells: cells(ships) }),
      hits.length && t('battle-summary-hits', { cells: cells(hits) }),
      clues.length && `${clues.map(clueText).join('; ')}.`,
      owner !== viewer && aimed.length && t('battle-summary-aimed', { cells: cells(aimed) }),
    ];
  });
  return [...boards, battle.aids && litText(battle.aids), nextText(battle)].filter(Boolean).join(' ');
}
