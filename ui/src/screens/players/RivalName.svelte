<!-- @component Who has the other boards: a new name, or a rival from before. -->
<script lang="ts">
  import { personBadge } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Menu, Profile } from '../../bindings';
  import Pick from '../../controls/Pick.svelte';
  import Page from '../../frame/Page.svelte';
  import { askBeforeLosing } from '../../frame/unsaved.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { isReserved, nameText } from '../../words/names';
  import { refusalText } from '../../words/refusals';
  import NameForm from './NameForm.svelte';
  import SaveBar from './SaveBar.svelte';

  const { menu }: { menu: Menu } = $props();
  const savedName = session.options.rival ?? '';
  let name = $state(savedName);
  let refusal = $state('');

  askBeforeLosing(
    () => (name === savedName ? '' : name),
    () => choose(name),
  );

  const typedName = ({ name }: Profile): string => (name.kind === 'named' ? name.name : '');

  async function choose(name: string): Promise<void> {
    if (isReserved(name)) return void (refusal = t('nameReserved'));
    if (await session.change({ kind: 'nameRival', name }, (cause) => (refusal = refusalText(cause))))
      navigation.closeAll();
  }
</script>

<Page title={t('rival')} isNarrow>
  <NameForm
    badge={personBadge(menu.terms.people.second?.look)}
    placeholder={t('rival')}
    bind:name
    bind:refusal
    onsave={() => choose(name)}
  />
  <section class="stack rivals">
    <p class="aside">{t('rival-about')}</p>
    {#each menu.rivals as { wins, elsewhere }, at (at)}
      {#if elsewhere}
        {const [rival] = $derived(elsewhere)}
        <div class="card">
          <Pick
            name={nameText(rival.name)}
            about="{wins.first} – {wins.second}"
            isPicked={rival.id === menu.terms.people.second?.id}
            onpick={() => choose(typedName(rival))}
          >
            <Emblem badge={personBadge(rival.look)} />
          </Pick>
        </div>
      {/if}
    {/each}
  </section>
  {#snippet footer()}<SaveBar {refusal} onsave={() => choose(name)} />{/snippet}
</Page>

<style>
  .rivals {
    --emblem: calc(38 * var(--unit));
  }
</style>
