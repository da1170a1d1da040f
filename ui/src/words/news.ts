/** Puts the shots of a battle into words. */
import type { Battle, ListedShip, News, ShipNews, Shots, Side, Skip } from '../bindings';
import { cellName } from '../board/letters.svelte';
import { other } from '../board/sides';
import { afloatIn } from '../board/waters';
import { list, t } from '../i18n/text.svelte';
import { about, type About } from './names';

/** More shots or ships than this are counted and not named, so that they fit on a line. */
const MOST_NAMED = 2;

export function volleysIn(news: News[]): Shots[] {
  return news.filter((item) => item.kind === 'fired');
}

/** Shots by `shooter` are incoming if they fall on the fleet that is on show. */
export function isIncoming({ boards }: Battle, shooter: Side): boolean {
  return boards.own === other(shooter);
}

/** "your carrier is hit!" */
function shipText(news: ShipNews): string {
  return t(`battle-${news.kind}`, { ship: news.class });
}

/** Every shot with its cell. */
function shotsInFull({ reports }: Shots): string {
  const told = reports.map(({ cell, mark, ship }) =>
    t('battle-shot', { cell: cellName(cell), answer: ship ? shipText(ship) : t(`battle-answers-${mark}`) }),
  );
  return told.join(' ');
}

/** Many shots are counted, and further sentences name the ships that fared worst. */
export function shotsInShort(shots: Shots): [string, ...string[]] {
  if (shots.reports.length <= MOST_NAMED) return [shotsInFull(shots)];
  const counts = shots.tally.map(([mark, count]) => t(`battle-tally-${mark}`, { count }));
  const ships = [...new Set(shots.worst.map(shipText))].slice(0, MOST_NAMED);
  const sentences = ships.map((news) => news.replace(/\p{L}/u, (first) => first.toUpperCase()));
  return [t('battle-tally', { counts: list(counts) }), ...sentences];
}

export function withShooter({ terms }: Pick<Battle, 'terms'>, by: Side, shots: string): string {
  return t('battle-shotsBy', { ...about(terms, by), shots });
}

/** Each volley with its shooter and every cell, for a screen reader. */
export function volleysInFull(game: Pick<Battle, 'terms'>, news: News[]): string[] {
  return volleysIn(news).map((shots) => withShooter(game, shots.by, shotsInFull(shots)));
}

export function afloatInShort(ships: ListedShip[]): string {
  return t('battle-afloatInShort', { ships: afloatIn(ships).length });
}

export function afloatText(ships: ListedShip[]): string {
  const afloat = afloatIn(ships).map(({ length }) => length);
  return t('battle-afloat', { ships: afloat.length, lengths: list(afloat) });
}

/** `called` gives what a side is called. */
export function skipText(note: Skip, called: (side: Side) => About): string {
  if (note.kind === 'cancel') return t(note.inFull ? 'battle-skipsCancel' : 'battle-someSkipsCancel');
  const side = called(note.side);
  if (note.kind !== 'skips')
    return t(note.kind === 'owes' ? 'battle-skips' : 'battle-skipped', { ...side, turns: note.turns });
  const now = t('battle-skips', { ...side, turns: 1 });
  return note.more ? `${now} ${t('battle-skipsLeft', { turns: note.more })}` : now;
}
