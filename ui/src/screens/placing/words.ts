import type { Piece, Placing } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { listWithAnd, t } from '../../i18n/text.svelte';

function pieceName({ isMine, length }: Piece): string {
  return isMine ? t('mine') : t('ship', { length });
}

/** Names one piece, or several of a kind, and says whether they are placed. */
export function pieceLabel(alike: [Piece, ...Piece[]]): string {
  const [piece, count] = [pieceName(alike[0]), alike.filter(({ place }) => !place).length];
  if (count) return t('placing-notPlaced', { piece, count });
  return alike.length === 1 && alike[0].place
    ? t('placing-placedAt', { piece, place: cellName(alike[0].place) })
    : t('placing-allPlaced', { piece });
}

export function missingText({ missing, isReady }: Placing): string {
  const pieces = (['ships', 'mines'] as const).flatMap((kind) =>
    missing[kind] ? t(`placing-${kind}`, { count: missing[kind] }) : [],
  );
  return isReady ? '' : t('placing-missing', { pieces: listWithAnd(pieces) });
}

export function instruction(placing: Placing): string {
  const { held, inHand, isReady } = placing;
  if (!held || !inHand)
    return isReady ? t('placing-complete') : `${missingText(placing)} ${t('placing-tapOrDrag')}`;
  const piece = pieceName(inHand);
  return t('placing-putDown', {
    piece: inHand.length > 1 ? t(`placing-piece-${held.direction}`, { piece }) : piece,
  });
}
