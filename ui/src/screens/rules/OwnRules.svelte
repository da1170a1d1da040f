<!-- @component The rules that a player keeps under a name, and the field that adds `setup` to them. -->
<script lang="ts">
  import type { Setup } from '../../bindings';
  import IconButton from '../../controls/IconButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import { boardAndFleet, isSameSetup } from '../shared/rules';
  import Pick from './Pick.svelte';

  const { setup, onpick }: { setup: Setup; onpick: (setup: Setup) => void } = $props();
  const session = getSession();
  const navigation = getNavigation();
  let name = $state('');

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await session.setOptions(({ ownRules }) => ({ ownRules: [...ownRules, { name, setup }] }))) name = '';
  }

  function remove(unwanted: string): void {
    const action = (): unknown =>
      session.setOptions(({ ownRules }) => ({ ownRules: ownRules.filter((own) => own.name !== unwanted) }));
    navigation.question = {
      title: t('editor-removeQuestion'),
      body: unwanted,
      confirm: { label: t('editor-removeConfirm'), action },
    };
  }
</script>

<section class="stack">
  <h2 class="caption">{t('editor-ownRules')}</h2>
  {#each session.options.ownRules as own (own.name)}
    <div class="card">
      <Pick
        name={own.name}
        about={boardAndFleet(own.setup)}
        isPicked={isSameSetup(own.setup, setup)}
        onpick={() => onpick(own.setup)}
      />
      <IconButton
        icon="clear"
        label={t('editor-remove', { name: own.name })}
        onclick={() => remove(own.name)}
      />
    </div>
  {/each}
  <form onsubmit={save}>
    <input
      type="text"
      dir="auto"
      aria-label={t('editor-name')}
      placeholder={t('editor-name')}
      autocomplete="off"
      bind:value={name}
    />
    <button class="button">{t('editor-save')}</button>
  </form>
</section>

<style>
  .card,
  form {
    display: flex;
  }
  form {
    gap: 6px;
  }
  .button {
    flex: none;
    padding-inline: 16px;
  }
</style>
