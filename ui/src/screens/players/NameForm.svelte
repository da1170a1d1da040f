<!-- @component A person's sign, and the field for their name. `SaveBar` tells its `refusal`, which typing clears. -->
<script lang="ts">
  import type { Badge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import { t } from '../../i18n/text.svelte';

  interface Props {
    badge: Badge;
    placeholder?: string;
    name: string;
    refusal: string;
    onsave: () => unknown;
  }

  let { badge, placeholder, name = $bindable(), refusal = $bindable(), onsave }: Props = $props();

  function onsubmit(event: Event): void {
    event.preventDefault();
    onsave();
  }
</script>

<form {onsubmit}>
  <Emblem {badge} />
  <div class="stack">
    <label class="caption" for="name">{t('players-name')}</label>
    <input
      id="name"
      type="text"
      dir="auto"
      aria-label={t('players-name')}
      aria-describedby="refusal"
      aria-invalid={Boolean(refusal)}
      {placeholder}
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="done"
      bind:value={name}
      oninput={() => (refusal = '')}
    />
  </div>
</form>

<style>
  form {
    --emblem: calc(68 * var(--unit));
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: 14px;
  }
</style>
