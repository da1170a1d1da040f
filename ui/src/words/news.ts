/** Puts the shots of a battle into words. */
import type { Battle, Boards, Mark, News, ShotReport, Side } from '../bindings';
import { cellsOf } from '../board/geometry';
import { cellName } from '../board/letters.svelte';
import { other } from '../board/sides';
import { list, t } from '../i18n/text.svelte';
import { about } from './names';

/** Whose view of the game the words are for. */
type Outlook = Pick<Battle, 'terms' | 'fleet'> & { boards: Pick<Boards, 'own'> };

export const GRAVEST_FIRST: Mark[] = ['sunk', 'mine', 'hit', 'miss'];
/** More shots or ships than this are counted and not named, so that they fit on a line. */
const MOST_NAMED = 2;

export function shotsIn(news: News[], by: Side): ShotReport[] {
  return news.flatMap((item) => (item.kind === 'fired' && item.by === by ? item.shots : []));
}

/** Shots by `shooter` are incoming if they fall on the fleet that is on show. */
export function isIncoming({ boards }: Outlook, shooter: Side): boolean {
  return boards.own === other(shooter);
}

/** "your carrier is hit!", if it may be known which ship a shot struck. */
function shipNews(outlook: Outlook, by: Side, { cell, wreck }: ShotReport): string | undefined {
  const own = isIncoming(outlook, by) && outlook.fleet?.ships.find((ship) => cellsOf(ship).includes(cell));
  if (own) return t(wreck ? 'battle-ownShipSunk' : 'battle-ownShipHit', { length: cellsOf(own).length });
  return wreck ? t('battle-shipSunk', { length: cellsOf(wreck).length }) : undefined;
}

/** Every shot with its cell. */
function shotsInFull(outlook: Outlook, by: Side, shots: ShotReport[]): string {
  const told = shots.map((shot) =>
    t('battle-shot', {
      cell: cellName(shot.cell),
      answer: shipNews(outlook, by, shot) ?? t(`battle-answers-${shot.mark}`),
    }),
  );
  return told.join(' ');
}

/** Many shots are counted, and the ships that fared worst are named. */
export function shotsInShort(outlook: Outlook, by: Side, shots: ShotReport[]): string {
  if (shots.length <= MOST_NAMED) return shotsInFull(outlook, by, shots);
  const marked = (mark: Mark): ShotReport[] => shots.filter((shot) => shot.mark === mark);
  const counts = GRAVEST_FIRST.flatMap((mark) =>
    marked(mark).length ? t(`battle-tally-${mark}`, { count: marked(mark).length }) : [],
  );
  const worst = marked('sunk').length ? marked('sunk') : marked('hit');
  const ships = [...new Set(worst.flatMap((shot) => shipNews(outlook, by, shot) ?? []))];
  const sentences = ships
    .slice(0, MOST_NAMED)
    .map((news) => news.replace(/\p{L}/u, (first) => first.toUpperCase()));
  return [t('battle-tally', { counts: list(counts) }), ...sentences].join(' ');
}

export function withShooter({ terms }: Outlook, by: Side, shots: string): string {
  return t('battle-shotsBy', { ...about(terms, by), shots });
}

/** Each volley with its shooter and every cell, for a screen reader. */
export function volleysInFull(outlook: Outlook, news: News[]): string[] {
  return news.flatMap((item) =>
    item.kind === 'fired' ? withShooter(outlook, item.by, shotsInFull(outlook, item.by, item.shots)) : [],
  );
}

export function afloatText(afloat: number[]): string {
  return t('battle-afloat', { ships: afloat.length, lengths: list(afloat) });
}
