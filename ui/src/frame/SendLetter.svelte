<!-- @component The button that each step of a duel ends on. -->
<script lang="ts">
  import type { Outgoing } from '../bindings';
  import { t } from '../i18n/text.svelte';
  import { session } from '../session/session.svelte';
  import { messageText } from '../words/duels';
  import ShareButton from './ShareButton.svelte';

  const { letter }: { letter: Outgoing } = $props();
</script>

<ShareButton
  shareLabel={t('duel-send')}
  copyLabel={t('duel-copy')}
  text={messageText(letter)}
  onshared={() => session.change({ kind: 'markAsSent' })}
/>
