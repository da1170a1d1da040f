/** The words for the lines over the board. Rust chooses what they tell. */
import type { Hint, Report, StatusLine, Terms } from '../../bindings';
import { indexOf } from '../../board/geometry';
import { cellName } from '../../board/letters.svelte';
import { GRAVEST_FIRST } from '../../feedback/feel';
import { list, percent, t } from '../../i18n/text.svelte';
import { about } from '../shared/names';
import { shotText } from '../shared/news';
import { starterText } from '../shared/rules';

/** More shots than this are counted and not named, so that they fit on a line. */
const MOST_NAMED = 3;

export function lineText(line: StatusLine, terms: Terms): string {
  switch (line.kind) {
    case 'starter':
      return starterText(terms);
    case 'ownShots':
      return sentences(volleyText(line.shots), line.skips > 0 && t('battle-youSkip', { turns: line.skips }));
    case 'theirShots':
      return sentences(
        t('battle-shotsBy', { ...about(terms, line.by), shots: volleyText(line.shots) }),
        line.skips > 0 && t('battle-skipsInShort', { turns: line.skips }),
      );
    case 'skipped':
      return t('battle-skips', { ...about(terms, line.by), turns: line.turns });
    case 'aimSalvo':
      return t('battle-aimSalvo', { shots: line.shots });
    case 'turnOf':
      return sentences(
        t('battle-turnOf', about(terms, line.side)),
        line.salvo !== null && t('battle-aimSalvo', { shots: line.salvo }),
      );
    default:
      return t(`battle-${line.kind}`);
  }
}

export function hintText({ best: [best], chances, isExact }: Hint, size: number): string | undefined {
  if (!best) return undefined;
  const values = { cell: cellName(best), chance: percent(chances[indexOf(best, size)] ?? 0) };
  return t(isExact ? 'battle-bestCell' : 'battle-bestCellEstimated', values);
}

function volleyText(shots: Report[]): string {
  if (shots.length === 1) return shots.map(shotText).join();
  if (shots.length <= MOST_NAMED)
    return shots.map(({ cell, mark }) => `${cellName(cell)} ${t(`battle-answers-${mark}`)}`).join(' ');
  const counts = GRAVEST_FIRST.flatMap((mark) => {
    const count = shots.filter((shot) => shot.mark === mark).length;
    return count ? t(`battle-tally-${mark}`, { count }) : [];
  });
  return t('battle-tally', { counts: list(counts) });
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}
