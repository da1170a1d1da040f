import type { Piece } from '../../bindings';

/** One button in the list of pieces: those of a kind, which stand next to each other from number `first`. */
export interface PieceGroup {
  first: number;
  alike: [Piece, ...Piece[]];
}

const MOST_SHOWN_SINGLY = 5;

export function groupPieces(pieces: Piece[]): PieceGroup[] {
  const groups: PieceGroup[] = [];
  pieces.forEach((piece, at) => {
    const last = groups.at(-1)?.alike;
    const isAlike = last?.[0].length === piece.length && !last[0].class === !piece.class;
    if (isAlike && pieces.length > MOST_SHOWN_SINGLY) last.push(piece);
    else groups.push({ first: at, alike: [piece] });
  });
  return groups;
}
