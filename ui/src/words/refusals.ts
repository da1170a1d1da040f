import { LIMITS, type Refusal } from '../bindings';
import { cellName } from '../board/letters.svelte';
import { t } from '../i18n/text.svelte';

export function refusalText(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'rules':
      return t(`unplayable-${refusal.cause}`, LIMITS);
    case 'misplaced':
      return t(`clashes-${refusal.cause}`);
    case 'offBoard':
    case 'alreadyShot':
    case 'sureWater':
      return t(`refusals-${refusal.kind}`, { cell: cellName(refusal.cell) });
    case 'shotCount':
      return t('refusals-shotCount', { shots: refusal.shots });
    case 'badHeadStart':
      return t('refusals-badHeadStart', refusal);
    case 'badCode':
      return t(`badCode-${refusal.cause}`, LIMITS);
    case 'files':
    case 'pickedFile':
      return t(`storageErrors-${refusal.cause}`);
    case 'badExport':
      return refusal.cause.kind === 'damaged' && refusal.cause.part
        ? t('badExport-damagedAt', { part: refusal.cause.part })
        : t(`badExport-${refusal.cause.kind}`);
    default:
      return t(`refusals-${refusal.kind}`, LIMITS);
  }
}
