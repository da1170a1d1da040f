<!-- @component A player's name, colour and emblem. Without `player` it adds one, who takes the seat on `side`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { COLOURS, EMBLEMS, type Look, type Profile, type Refusal, type Side } from '../../bindings';
  import Page from '../../frame/Page.svelte';
  import { askBeforeLosing } from '../../frame/unsaved.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { isAmong, isReserved, nameText } from '../../words/names';
  import { refusalText } from '../../words/refusals';
  import NameForm from './NameForm.svelte';
  import SaveBar from './SaveBar.svelte';
  import Swatches from './Swatches.svelte';

  const props: { side: Side; player?: Profile } = $props();
  const { side, player } = untrack(() => ({ ...props }));
  const others = session.view.players.filter(({ id }) => id !== player?.id);
  const [colours, emblems] = [others.map(({ look }) => look?.colour), others.map(({ look }) => look?.emblem)];

  const savedName = player?.name.kind === 'named' ? player.name.name : '';
  let name = $state(savedName);
  const look = $state<Look>({
    colour: COLOURS.find((colour) => !colours.includes(colour)) ?? COLOURS[0],
    emblem: EMBLEMS.find((emblem) => !emblems.includes(emblem)) ?? EMBLEMS[0],
    ...player?.look,
  });
  let refusal = $state('');

  const isChanged = $derived(
    name !== savedName ||
      (player?.look && (look.colour !== player.look.colour || look.emblem !== player.look.emblem)),
  );

  askBeforeLosing(() => (isChanged ? name || (player ? nameText(player.name) : '') : ''), save);

  function reasonAgainstName(): string {
    const unnamed = others.filter((it) => it.name.kind !== 'named').map((it) => nameText(it.name));
    if (isAmong(name, [t('guest'), ...unnamed])) return t('refusals-nameTaken');
    return isReserved(name) ? t('nameReserved') : '';
  }

  async function save(): Promise<void> {
    refusal = name === savedName ? '' : reasonAgainstName();
    if (refusal) return;
    const isSaved = await session.change(
      player
        ? { kind: 'editPlayer', player: player.id, name, look }
        : { kind: 'addPlayer', name, look, side },
      (cause: Refusal) => (refusal = refusalText(cause)),
    );
    if (!isSaved || navigation.page?.kind !== 'player') return;
    if (player) navigation.leave();
    else navigation.closeAll();
  }

  function remove({ id, name }: Profile): void {
    const action = async (): Promise<unknown> =>
      (await session.change({ kind: 'removePlayer', player: id })) && navigation.leave();
    const question = t('players-removeQuestion', { name: nameText(name) });
    navigation.confirm(question, t('players-removeWarning'), t('players-removeConfirm'), action);
  }
</script>

<Page title={player ? t('players-editTitle') : t('players-add')} isNarrow>
  <NameForm
    badge={look}
    placeholder={player?.name.kind === 'numbered' ? nameText(player.name) : undefined}
    bind:name
    bind:refusal
    onsave={save}
  />
  <Swatches
    label={t('players-colour')}
    values={COLOURS}
    taken={colours}
    bind:value={look.colour}
    nameOf={(colour) => t(`colours-${colour}`)}
    badgeOf={(colour) => ({ ...look, colour })}
  />
  <Swatches
    label={t('players-emblem')}
    values={EMBLEMS}
    taken={emblems}
    bind:value={look.emblem}
    nameOf={(emblem) => t(`emblems-${emblem}`)}
    badgeOf={(emblem) => ({ ...look, emblem })}
  />
  {#if player && others.length}
    <section class="stack">
      <button class="button grave" onclick={() => remove(player)}>{t('players-remove')}</button>
    </section>
  {/if}

  {#snippet footer()}<SaveBar {refusal} onsave={save} />{/snippet}
</Page>
