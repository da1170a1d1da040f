/** Lets the sonar be heard and felt, and has it and each mark for water read out. */
import { untrack } from 'svelte';
import type { Battle } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { announcer } from '../../feedback/announcer.svelte';
import { feel } from '../../feedback/feel';
import { t } from '../../i18n/text.svelte';
import { stepText } from './aidWords';
import { spoken } from './words';

/** Must be called while the battle's component starts. */
export function tellOfAids(battle: () => Battle): void {
  let before = untrack(battle);
  $effect(() => {
    const now = battle();
    if (now.newsCount === before.newsCount) untrack(() => tell(before, now));
    before = now;
  });
}

/** No shot has fallen in between. */
function tell({ aids: old }: Battle, battle: Battle): void {
  const { aids } = battle;
  if (!aids || !old) return;
  if (aids.sonarsLeft < old.sonarsLeft) {
    feel('sonar');
    return announcer.say(spoken(battle, []));
  }
  const lacking = (cells: string[], others: string[]): string[] =>
    cells.filter((cell) => !others.includes(cell)).map(cellName);
  const marks = [
    ...lacking(aids.marked, old.marked).map((cell) => `${cell}, ${t('clues-marked')}.`),
    ...lacking(old.marked, aids.marked).map((cell) => `${cell}, ${t('cellStates-notShot')}.`),
  ];
  // A hint moves on once its water is marked.
  const nextStep = lacking(aids.lit, old.lit).length ? [stepText(aids)] : [];
  if (marks.length) announcer.say([...marks, ...nextStep].join(' '));
}
