/** The words for a duel's letters. */
import type { LetterKind, Outgoing } from '../bindings';
import { t } from '../i18n/text.svelte';

/** What is sent: a friendly word, what to do, and the code on a line of its own. */
export function messageText({ kind, code }: Outgoing): string {
  return `${t(`duel-messages-${kind}`)} ${t('duel-howToOpen')}\n${code}`;
}

/** What is to be done with a letter, or else what it waits for. */
export function letterState(kind: LetterKind, isSent: boolean): string {
  if (isSent) return t(kind === 'answer' ? 'duel-awaitsResult' : 'duel-awaitsAnswer');
  return t(`duel-toSend-${kind === 'rematch' ? 'invitation' : kind}`);
}
