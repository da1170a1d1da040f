import { LIMITS } from '../../bindings';
import { cellName } from '../../board/letters.svelte';
import { t } from '../../i18n/text.svelte';
import type { Trouble } from '../context';

export function troubleText(trouble: Trouble): string {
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
    default:
      return t(`refusals-${trouble.kind}`, LIMITS);
  }
}
