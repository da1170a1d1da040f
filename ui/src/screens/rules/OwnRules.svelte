<!-- @component The rules that are kept under a name. -->
<script lang="ts">
  import IconButton from '../../controls/IconButton.svelte';
  import Pick from '../../controls/Pick.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { rulesInFull } from '../../words/rules';

  const { picked }: { picked: string | null } = $props();

  function remove(unwanted: string): void {
    const action = (): unknown => session.change({ kind: 'deleteRules', name: unwanted });
    navigation.confirm(t('editor-removeQuestion'), unwanted, t('editor-removeConfirm'), action);
  }
</script>

<section class="stack">
  <h2 class="caption">{t('editor-ownRules')}</h2>
  {#each session.options.ownRules as own, at (at)}
    <div class="card split">
      <Pick
        name={own.name}
        about={rulesInFull(own.setup)}
        isPicked={own.name === picked}
        onpick={() => session.change({ kind: 'editRules', edit: { ownRules: own.name } })}
      />
      <IconButton
        icon="clear"
        label={t('editor-remove', { name: own.name })}
        onclick={() => remove(own.name)}
      />
    </div>
  {/each}
</section>
