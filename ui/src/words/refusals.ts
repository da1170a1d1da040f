import { LIMITS, type Refusal } from '../bindings';
import { cellName } from '../board/letters.svelte';
import { t } from '../i18n/text.svelte';

/** How long a refusal is shown. */
export const REFUSAL_MILLISECONDS = 3500;

export function refusalText(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'rules':
      return t(`unplayable-${refusal.detail}`, LIMITS);
    case 'misplaced':
      return t(`clashes-${refusal.detail}`);
    case 'offBoard':
    case 'island':
    case 'alreadyShot':
    case 'sureWater':
      return t(`refusals-${refusal.kind}`, { cell: cellName(refusal.detail) });
    case 'shotCount':
      return t('refusals-shotCount', { shots: refusal.detail });
    case 'badHeadStart':
      return t('refusals-badHeadStart', { most: refusal.detail });
    case 'badCode':
      return t(`badCode-${refusal.detail}`, LIMITS);
    case 'whichCode':
      return refusal.detail.flaw
        ? `${t(`badCode-${refusal.detail.flaw}`, LIMITS)} ${t('code-otherCode')}`
        : t('code-which');
    case 'besideFlaw':
      return `${t(`badCode-${refusal.detail}`, LIMITS)} ${t('code-otherCode')}`;
    case 'whichWreck':
      return t('calls-whichWreck');
    case 'files':
    case 'pickedFile':
      return t(`storageErrors-${refusal.detail}`);
    case 'badExport':
      return refusal.detail.kind === 'damaged' && refusal.detail.part
        ? t('badExport-damagedAt', { part: refusal.detail.part })
        : t(`badExport-${refusal.detail.kind}`);
    default:
      return t(`refusals-${refusal.kind}`, LIMITS);
  }
}
