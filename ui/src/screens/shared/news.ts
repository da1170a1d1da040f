/** Puts the shots of a battle into words. */
import type { Battle, Mark, News, Report, Side, Terms } from '../../bindings';
import { cellsOf } from '../../board/geometry';
import { other } from '../../board/sides';
import { cellName, playerName, t } from '../../i18n/text';
import { starterText } from './messages';

const GRAVEST_FIRST: Mark[] = ['sunk', 'mine', 'hit', 'miss'];
/** More shots than this are counted and not named, so that they fit on a line. */
const MOST_NAMED = 3;

export function shotsIn(news: News[], by?: Side): Report[] {
  return news.flatMap((item) => (item.kind === 'fired' && item.by === (by ?? item.by) ? item.shots : []));
}

export function gravest(shots: Report[]): Mark | undefined {
  return GRAVEST_FIRST.find((mark) => shots.some((shot) => shot.mark === mark));
}

/** One item of news in full, for a screen reader. */
export function spoken(item: News, terms: Terms): string {
  const name = playerName(terms, item.by);
  if (item.kind === 'fired') return `${name}: ${item.shots.map(shotText).join(' ')}`;
  return terms.mode.kind === 'computer' && item.by === 'first'
    ? t().battle.youSkip(1)
    : t().battle.skips(name, 1);
}

export interface Dispatch {
  headline: string;
  detail: string;
  /** The headline tells of a sinking. */
  isSinking?: boolean;
}

/** The two lines over the board: the volley that matters most to the viewer, and what followed or comes next. */
export function dispatchOf(battle: Battle): Dispatch {
  const { terms, viewer, news } = battle;
  const [text, rival] = [t().battle, playerName(terms, other(viewer))];
  const [own, theirs] = [shotsIn(news, viewer), shotsIn(news, other(viewer))];
  const next = nextText(battle, own.length > 0 && !theirs.length);
  if (!news.length) return { headline: next, detail: starterText(terms) };

  const recap = sentences(
    `${rival}: ${volleyText(theirs)}`,
    minesIn(theirs) && text.skipsInShort(minesIn(theirs)),
  );
  // A person whose turn has come round has long seen their own volley.
  if (theirs.length && (terms.mode.kind !== 'computer' || !own.length)) {
    return { headline: recap, detail: next, isSinking: gravest(theirs) === 'sunk' };
  }
  const rivalSkips = news.filter((item) => item.kind === 'skipped' && item.by !== viewer).length;
  return {
    headline: sentences(volleyText(own), minesIn(own) && text.youSkip(minesIn(own))),
    detail: theirs.length ? recap : rivalSkips ? text.skips(rival, rivalSkips) : next,
    isSinking: gravest(own) === 'sunk',
  };
}

function nextText({ terms, viewer, phase, volleySize }: Battle, keepsTurn: boolean): string {
  const text = t().battle;
  if (phase !== 'aim') return phase === 'endTurn' ? text.turnIsOver : text.computerAims;
  const salvo = volleySize > 1 && text.aimSalvo(volleySize);
  if (keepsTurn) return salvo || text.shootAgain;
  return terms.mode.kind === 'table'
    ? sentences(text.turnOf(playerName(terms, viewer)), salvo)
    : salvo || text.yourTurn;
}

function shotText({ cell, mark, wreck }: Report): string {
  return `${cellName(cell)} – ${wreck ? t().battle.sankShip(cellsOf(wreck).length) : t().battle.answers[mark]}`;
}

function volleyText(shots: Report[]): string {
  if (shots.length === 1) return shots.map(shotText).join();
  if (shots.length <= MOST_NAMED)
    return shots.map(({ cell, mark }) => `${cellName(cell)} ${t().battle.answers[mark]}`).join(' ');
  const counts = GRAVEST_FIRST.map(
    (mark) => [mark, shots.filter((shot) => shot.mark === mark).length] as const,
  );
  return `${counts.flatMap(([mark, amount]) => (amount ? t().battle.tally[mark](amount) : [])).join(', ')}.`;
}

function minesIn(shots: Report[]): number {
  return shots.filter((shot) => shot.mark === 'mine').length;
}

function sentences(...parts: (string | number | false)[]): string {
  return parts.filter(Boolean).join(' ');
}
