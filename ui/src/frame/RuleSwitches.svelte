<!-- @component The two rules that are switched both on the menu and in the editor. -->
<script lang="ts">
  import type { RuleEdit, Setup } from '../bindings';
  import Switch from '../controls/Switch.svelte';
  import { t } from '../i18n/text.svelte';

  const { setup, onedit }: { setup: Setup; onedit: (edit: RuleEdit) => unknown } = $props();
</script>

<Switch
  label={t('editor-noTouching')}
  isOn={setup.noTouching}
  onswitch={(noTouching) => onedit({ noTouching })}
/>
<Switch
  label={t('editor-hitShootsAgain')}
  isOn={setup.hitShootsAgain}
  onswitch={(hitShootsAgain) => onedit({ hitShootsAgain })}
/>
