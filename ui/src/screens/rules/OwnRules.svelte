<!-- @component The rules that are kept under a name. -->
<script lang="ts">
  import IconButton from '../../controls/IconButton.svelte';
  import Pick from '../../controls/Pick.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../../frame/context';
  import { rulesInFull } from '../../words/rules';

  const { picked }: { picked: string | null } = $props();
  const session = getSession();
  const navigation = getNavigation();

  function remove(unwanted: string): void {
    const action = (): unknown => session.change({ kind: 'deleteRules', name: unwanted });
    navigation.question = {
      title: t('editor-removeQuestion'),
      body: unwanted,
      confirm: { label: t('editor-removeConfirm'), action },
    };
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
