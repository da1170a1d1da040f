import type { Piece, Placing } from '../../bindings';
import { cellName, t } from '../../i18n/text';

function pieceName({ isMine, length }: Piece): string {
  return isMine ? t().mine : t().ship(length);
}

/** Names one piece, or several of a kind, and says whether they are placed. */
export function pieceLabel(alike: [Piece, ...Piece[]]): string {
  const [name, waiting] = [pieceName(alike[0]), alike.filter((piece) => !piece.place).length];
  if (waiting) return t().placing.notPlaced(name, waiting);
  return alike.length === 1 && alike[0].place
    ? t().placing.placedAt(name, cellName(alike[0].place))
    : t().placing.allPlaced(name);
}

export function missingText({ pieces, isReady }: Placing): string {
  const missing = (isMine: boolean): number =>
    pieces.filter((piece) => !piece.place && piece.isMine === isMine).length;
  return isReady ? '' : t().placing.missing(missing(false), missing(true));
}

export function instruction(placing: Placing): string {
  const { held, pieces, isReady } = placing;
  const piece = held && pieces[held.piece];
  if (!piece) return isReady ? t().placing.complete : `${missingText(placing)} ${t().placing.tapOrDrag}`;
  return t().placing.putDown(
    pieceName(piece) + (piece.length > 1 ? `, ${t().placing.directions[held.direction]}` : ''),
  );
}
