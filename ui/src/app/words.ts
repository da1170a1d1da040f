import type { Notice } from '../bindings';
import { list, listWithAnd, t } from '../i18n/text.svelte';
import type { Failure } from '../session/failures.svelte';
import { refusalText } from '../words/refusals';

const FILES = ['game', 'settings', 'history', 'habits'] as const;
const THINGS = [...FILES, 'import', 'undo-import', 'extras'] as const;

export function failureText({ task, cause }: Failure): string {
  return `${t(`failures-${task}`)} ${refusalText(cause)}`;
}

/** The files that cannot be read share one sentence, and nothing is said twice. */
export function noticeTexts(notices: Notice[]): string[] {
  const unread = notices.filter((notice) => notice.kind === 'cannotRead').map(({ file }) => file);
  return distinct(notices.map((notice) => noticeText(notice, unread)));
}

function noticeText(notice: Notice, unread: (string | null)[]): string {
  switch (notice.kind) {
    case 'settingsRestored':
      return t('notices-settingsRestored');
    case 'fieldsSkipped':
      return t('notices-fieldsSkipped', { fields: list(notice.fields) });
    case 'cannotRead':
      return t('notices-cannotRead', { things: things(unread), cause: t(`storageErrors-${notice.cause}`) });
    case 'notErased':
      return t('notices-notErased', { things: things(notice.files) });
    case 'partsSkipped': {
      const copy = notice.kept ? t('notices-copy', { copy: notice.kept }) : '';
      return `${t('notices-partsSkipped', { file: fileName(notice.file) })} ${copy}`;
    }
    case 'setAside': {
      const fate = notice.kept ? t('notices-setAside', { copy: notice.kept }) : t('notices-leftAlone');
      return `${t(`notices-damage-${notice.damage}`, { file: fileName(notice.file) })} ${fate}`;
    }
  }
}

function fileName(file: string): string {
  const stem = FILES.find((stem) => file.startsWith(stem));
  return stem ? t(`notices-files-${stem}`) : file;
}

function things(files: (string | null)[]): string {
  const stems = files.map((file) => THINGS.find((stem) => file?.startsWith(stem)) ?? 'folder');
  return listWithAnd(distinct(stems).map((stem) => t(`notices-things-${stem}`)));
}

function distinct<T>(items: T[]): T[] {
  return [...new Set(items)];
}
