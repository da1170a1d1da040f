<!-- @component Own rules, the presets and the editor. -->
<script lang="ts">
  import { LIMITS, PRESETS, type Refusal, type RuleEdit, type RulesEditor } from '../../bindings';
  import ShipIcon from '../../board/drawing/ShipIcon.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Stepper from '../../controls/Stepper.svelte';
  import Switch from '../../controls/Switch.svelte';
  import Page from '../../frame/Page.svelte';
  import RuleSwitches from '../../frame/RuleSwitches.svelte';
  import { askBeforeLosing } from '../../frame/unsaved.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';
  import { isAmong, sideName } from '../../words/names';
  import Maps from './Maps.svelte';
  import OwnRules from './OwnRules.svelte';
  import Presets from './Presets.svelte';

  /** From the shortest. */
  const SHIPS = [
    'patrolBoat',
    'destroyer',
    'cruiser',
    'battleship',
    'carrier',
    'dreadnought',
    'tanker',
    'freighter',
  ] as const;

  const { editor }: { editor: RulesEditor } = $props();
  const { terms, setup, problem, ownRules } = $derived(editor);
  let name = $state('');
  let savedAs = $state<string | null>();

  const edit = (edit: RuleEdit): unknown => session.change({ kind: 'editRules', edit });
  const leave = (): unknown => session.view.screen.kind === 'rules' && navigation.leave();
  const reserved = $derived([...PRESETS.map((preset) => t(`presets-${preset}-name`)), t('editor-ownRules')]);
  let isReserved = $state(false);

  askBeforeLosing(
    () => name,
    () => save(leave),
  );

  /** Asks before it replaces other rules of that name. */
  async function save(then?: () => unknown, replace = false): Promise<void> {
    isReserved = isAmong(name, reserved);
    if (isReserved) return;
    const question = t('editor-replaceQuestion', { name: name.trim() });
    const askIfTaken = ({ kind }: Refusal): unknown =>
      kind === 'nameTaken' &&
      navigation.confirm(question, t('editor-replaceWarning'), t('editor-replaceConfirm'), () =>
        save(then, true),
      );
    if (!(await session.change({ kind: 'saveRules', name, replace }, askIfTaken))) return;
    name = '';
    savedAs = session.view.screen.terms.rulesName;
    then?.();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // A second tap finds the name saved already.
    if (name || !savedAs) void save();
  }
</script>

<Page title={t('menu-changeRules')}>
  {#if session.options.ownRules.length}<OwnRules picked={ownRules} />{/if}
  <section class="stack">
    <h2 class="caption">{t('editor-presets')}</h2>
    <Presets picked={editor.preset} onpick={(preset) => edit({ preset })} />
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-game')}</h2>
    <div class="card">
      <Stepper
        label={t('editor-size')}
        value={setup.size}
        shown="{setup.size} × {setup.size}"
        min={LIMITS.minSize}
        max={LIMITS.maxSize}
        onstep={(size) => edit({ size })}
      />
      <RuleSwitches {setup} onedit={edit} />
      <Switch label={t('editor-salvo')} isOn={setup.salvo} onswitch={(salvo) => edit({ salvo })} />
      <Stepper
        label={t('editor-mines')}
        value={setup.mines}
        max={LIMITS.mines}
        onstep={(mines) => edit({ mines })}
      />
    </div>
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-map')}</h2>
    <Maps {editor} onpick={(map) => edit({ map })} />
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-starter')}</h2>
    <Choice
      label={t('editor-starter')}
      values={['first', 'second', 'lot']}
      nameOf={(starter) => (starter === 'first' ? sideName(terms, starter) : t(`editor-starters-${starter}`))}
      value={setup.starter}
      onchoose={(starter) => edit({ starter })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-fleet')}</h2>
    <div class="card">
      {#each SHIPS as ship, at (ship)}
        {const length = $derived(at + 1)}
        <Stepper
          label={t('ship', { length })}
          value={setup.fleet.filter((other) => other === length).length}
          max={LIMITS.ships}
          onstep={(step) => edit({ ships: { length, step } })}
        >
          <ShipIcon {ship} />
        </Stepper>
      {/each}
    </div>
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-keep')}</h2>
    <form onsubmit={submit}>
      <input
        type="text"
        dir="auto"
        aria-label={t('editor-name')}
        placeholder={t('editor-name')}
        autocomplete="off"
        bind:value={name}
        aria-invalid={isReserved}
        oninput={() => ([savedAs, isReserved] = ['', false])}
      />
      <button class="button">{t('save')}</button>
    </form>
    <p class="outcome" role="status">
      {savedAs && savedAs === ownRules ? t('editor-saved', { name: savedAs }) : ''}
    </p>
  </section>

  {#snippet footer()}
    <p role="status" class="problem">
      {problem ? t(`unplayable-${problem}`, LIMITS) : isReserved ? t('nameReserved') : ''}
    </p>
    <div class="bar">
      <button
        class="button main"
        disabled={Boolean(problem)}
        onclick={() => (name.trim() ? save(leave) : leave())}
      >
        {t('editor-done')}
      </button>
    </div>
  {/snippet}
</Page>

<style>
  form {
    display: flex;
    gap: 6px;
  }
  form .button {
    flex: none;
    padding-inline: 16px;
  }
  p {
    padding-top: 4px;
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: center;
  }
  .problem {
    color: var(--danger);
    font-weight: 650;
  }
  .problem:empty {
    padding: 0;
  }
</style>
