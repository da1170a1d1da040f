<script lang="ts">
  import { navigation } from '../../app/navigation.svelte';
  import { session } from '../../app/session.svelte';
  import type { Options } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { t } from '../../i18n/text';
  import Page from '../shared/Page.svelte';

  const REMOVALS = ['resetScoreboard', 'forgetHabits', 'eraseEverything'] as const;
  type Removal = (typeof REMOVALS)[number];

  const options = $derived(session.options);
  const text = $derived(t().options);
  let removed = $state<Removal>();

  const set = (change: Partial<Options>): unknown => session.setOptions(() => change);

  function remove(kind: Removal): void {
    const { label, warning, confirm } = text.removals[kind];
    const action = async (): Promise<unknown> => (await session.act({ kind })) && (removed = kind);
    navigation.question = { title: `${label}?`, body: warning, confirm: { label: confirm, action } };
  }
</script>

<Page title={t().settings}>
  <section class="stack">
    <h2 class="caption">{text.language}</h2>
    <Choice
      label={text.language}
      options={{ system: text.system, en: 'English', nb: 'Norsk bokmål' }}
      value={options.language ?? 'system'}
      onchoose={(language) => set({ language: language === 'system' ? null : language })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{text.theme}</h2>
    <Choice
      label={text.theme}
      options={text.themes}
      value={options.theme}
      onchoose={(theme) => set({ theme })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{text.playing}</h2>
    <div class="card">
      <Switch label={text.sound} isOn={options.sound} onswitch={(sound) => set({ sound })} />
      <Switch
        label={text.haptics}
        note={text.hapticsNote}
        isOn={options.haptics}
        onswitch={(haptics) => set({ haptics })}
      />
      <Switch
        label={text.confirmShots}
        note={text.confirmShotsNote}
        isOn={options.confirmShots}
        onswitch={(confirmShots) => set({ confirmShots })}
      />
    </div>
  </section>
  <section class="stack">
    <h2 class="caption">{text.pace}</h2>
    <Choice label={text.pace} options={text.paces} value={options.pace} onchoose={(pace) => set({ pace })} />
  </section>
  <section class="stack">
    <h2 class="caption">{text.letters}</h2>
    <Choice
      label={text.letters}
      options={text.alphabets}
      value={options.letters}
      onchoose={(letters) => set({ letters })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{text.stored}</h2>
    {#each REMOVALS as kind (kind)}
      <button class={['button', { grave: kind === 'eraseEverything' }]} onclick={() => remove(kind)}>
        {text.removals[kind].label}
      </button>
    {/each}
    <p class="aside" role="status">{removed ? text.removals[removed].done : ''}</p>
  </section>
</Page>

<style>
  p {
    min-height: 1.35em;
    text-align: center;
  }
</style>
