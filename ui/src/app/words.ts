import type { Notice } from '../bindings';
import { t } from '../i18n/text.svelte';
import type { Failure } from '../session/failures.svelte';
import { refusalText } from '../words/refusals';

export function failureText({ task, cause }: Failure): string {
  return `${t(`failures-${task}`)} ${refusalText(cause)}`;
}

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'damaged':
      return `${t(notice.hadCopy ? 'notices-restored' : 'notices-noCopy')} ${t('notices-copy', { copy: notice.kept })}`;
    case 'gamesLost':
      return t('notices-gamesLost', notice);
    default:
      return t(`notices-${notice.kind}`);
  }
}
