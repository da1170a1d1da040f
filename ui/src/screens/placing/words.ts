import type { Piece, Placing, Terms } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { listWithAnd, t } from '../../i18n/text.svelte';
import { starterText, touchingText } from '../../words/rules';
import { lessonOf } from '../../words/voyage';

export function pieceName({ class: ship }: Piece): string {
  return ship ? t('shipName', { ship }) : t('mine');
}

/** Names one piece, or several of a kind, and says whether they are placed. */
export function pieceLabel(alike: [Piece, ...Piece[]]): string {
  const [first, count] = [alike[0], alike.filter(({ place }) => !place).length];
  const piece = first.class ? t('placing-ship', { ship: first.class, length: first.length }) : t('mine');
  if (count) return t('placing-notPlaced', { piece, count });
  return alike.length === 1 && first.place
    ? t('placing-placedAt', { piece, place: cellName(first.place) })
    : t('placing-allPlaced', { piece });
}

/** Where every piece lies, for a screen reader. */
export function placesText({ pieces }: Placing): string {
  const places = pieces.flatMap((piece) =>
    piece.place ? `${t('placing-placedAt', { piece: pieceName(piece), place: cellName(piece.place) })}.` : [],
  );
  return places.join(' ') || t('placing-empty');
}

export function missingText({ missing, isReady }: Placing): string {
  const pieces = (['ships', 'mines'] as const).flatMap((kind) =>
    missing[kind] ? t(`placing-${kind}`, { count: missing[kind] }) : [],
  );
  return isReady ? '' : t('placing-missing', { pieces: listWithAnd(pieces) });
}

/** How things stand, and then what to do. */
export function instruction(placing: Placing): [string, ...string[]] {
  const { held, inHand, isReady } = placing;
  // As a later part, a lesson gives way where it has no room.
  if (placing.terms.voyage && !held && !placing.pieces.some(({ place }) => place))
    return ['', lessonOf(placing.terms.voyage), t('placing-tapOrDrag')];
  if (!held || !inHand)
    return isReady ? [t('placing-complete')] : [missingText(placing), t('placing-tapOrDrag')];
  const name = pieceName(inHand);
  if (inHand.length === 1) return [`${name}.`, t('placing-putDown')];
  const piece = t(`placing-piece-${held.direction}`, { piece: name });
  return [`${piece}.`, t(inHand.place ? 'placing-moveOrTurn' : 'placing-putDown')];
}

/** The rules that matter to where a fleet is put, to go on one line after their `name`. */
export function rulesInShort(terms: Terms, name: string): string[] {
  const { hitShootsAgain, salvo, mines } = terms.setup;
  const facts = [
    touchingText(terms.setup),
    starterText(terms),
    salvo && t('rulesCard-salvoInShort'),
    hitShootsAgain && !terms.hunt && t('rulesCard-shootAgain'),
    mines && t('rulesCard-minesInShort', { mines }),
  ];
  return facts.filter((fact) => fact && fact !== name).map((fact) => `· ${fact}`);
}
