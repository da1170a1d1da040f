import { LIMITS, type Refusal } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { t } from '../../i18n/text.svelte';

export function troubleText(trouble: Refusal): string {
  switch (trouble.kind) {
    case 'rules':
      return t(`unplayable-${trouble.cause}`, LIMITS);
    case 'misplaced':
      return t(`clashes-${trouble.cause}`);
    case 'offBoard':
    case 'alreadyShot':
    case 'sureWater':
      return t(`refusals-${trouble.kind}`, { cell: cellName(trouble.cell) });
    case 'shotCount':
      return t('refusals-shotCount', { shots: trouble.shots });
    case 'badHeadStart':
      return t('refusals-badHeadStart', trouble);
    case 'badCode':
      return t(`badCode-${trouble.cause}`, LIMITS);
    case 'files':
    case 'pickedFile':
      return t(`obstacles-${trouble.cause}`);
    case 'badExport':
      return trouble.cause.kind === 'damaged' && trouble.cause.part
        ? t('badExport-damagedAt', { part: trouble.cause.part })
        : t(`badExport-${trouble.cause.kind}`);
    default:
      return t(`refusals-${trouble.kind}`, LIMITS);
  }
}
