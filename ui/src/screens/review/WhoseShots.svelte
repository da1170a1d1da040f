<script lang="ts">
  import type { Side, Terms } from '../../bindings';
  import { SIDES } from '../../board/sides';
  import Choice from '../../controls/Choice.svelte';
  import { t } from '../../i18n/text.svelte';
  import { about } from '../../words/names';

  const { terms, ...choice }: { terms: Terms; value: Side; onchoose: (side: Side) => unknown } = $props();
</script>

<Choice
  label={t('review-whose')}
  values={SIDES}
  nameOf={(side) => t('review-shotsOf', about(terms, side))}
  {...choice}
/>
