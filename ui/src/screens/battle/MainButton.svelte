<!-- @component "Fire" while there is something to aim, and "End turn" once the device is to be passed. -->
<script lang="ts">
  import type { Battle } from '../../bindings';
  import { cellName } from '../../board/letters.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';

  const { battle, isConfirmed }: { battle: Battle; isConfirmed: boolean } = $props();
  const { controls, aimed, volleySize } = $derived(battle);
  const fires = $derived(isConfirmed && controls.endTurn !== 'enabled');

  const text = $derived.by(() => {
    if (!fires) return t('battle-endTurn');
    if (volleySize > 1) return t('battle-fireSalvo', { aimed: aimed.length, shots: volleySize });
    return aimed[0] ? t('battle-fireAt', { cell: cellName(aimed[0]) }) : t('battle-fire');
  });

  function onclick({ detail }: MouseEvent): void {
    // The button is off once it has fired, so the keys go back to the board.
    if (fires && detail === 0)
      document
        .querySelector<HTMLElement>('[role="grid"]:has([aria-disabled="false"]) [tabindex="0"]')
        ?.focus();
    void session.act({ move: { kind: fires ? 'fire' : 'endTurn' } });
  }
</script>

<button
  class="button main filling"
  disabled={fires ? !controls.canFire : controls.endTurn !== 'enabled'}
  {onclick}
>
  <Fitted {text} />
</button>
