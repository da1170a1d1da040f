<!-- @component Own rules, the presets and the editor. A playable change is kept at once, unless it leads to rules that are left unplayable. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { LIMITS, PRESETS, type Refusal, type Setup } from '../../bindings';
  import { range } from '../../board/geometry';
  import ShipIcon from '../../board/drawing/ShipIcon.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Pick from '../../controls/Pick.svelte';
  import Stepper from '../../controls/Stepper.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../../frame/context';
  import HeadStartRow from '../../frame/HeadStartRow.svelte';
  import { sideName } from '../../words/names';
  import Page from '../../frame/Page.svelte';
  import { isSameSetup } from '../../words/rules';
  import { refusalText } from '../../words/refusals';
  import OwnRules from './OwnRules.svelte';

  const session = getSession();
  const navigation = getNavigation();
  let setup = $state.raw(session.options.rules);
  let problem = $state.raw<Refusal>();
  let name = $state('');
  let savedAs = $state('');
  let checking: Promise<Refusal | undefined> = Promise.resolve(undefined);
  const picked = $derived(problem ? null : session.view.screen.terms.rulesName);
  const before = { setup: session.options.rules, name: session.view.screen.terms.rulesName };

  onDestroy(
    () => void checking.then((refusal) => refusal && session.change({ kind: 'useRules', ...before })),
  );

  function change(part: Partial<Setup>, ownName: string | null = null): void {
    const wish = (setup = { ...setup, ...part });
    checking = session.propose({ kind: 'useRules', setup: wish, name: ownName }).then(({ refusal }) => {
      if (wish === setup) problem = refusal;
      return refusal;
    });
  }

  function setShips(length: number, count: number): void {
    const others = setup.fleet.filter((other) => other !== length);
    change({ fleet: [...others, ...range(count).map(() => length)].sort((a, b) => b - a) });
  }

  /** Asks before it replaces other rules of that name. */
  async function save(then?: () => void, replace = false): Promise<void> {
    const { isMade, refusal } = await session.propose({ kind: 'saveRules', name, setup, replace });
    if (isMade) {
      [name, savedAs] = ['', session.view.screen.terms.rulesName ?? ''];
      then?.();
    } else if (refusal?.kind === 'nameTaken')
      navigation.question = {
        title: t('editor-replaceQuestion', { name: name.trim() }),
        body: t('editor-replaceWarning'),
        confirm: { label: t('editor-replaceConfirm'), action: () => save(then, true) },
      };
    else session.refusal = refusal;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void save();
  }

  async function finish(): Promise<void> {
    const leave = (): unknown => navigation.page?.kind === 'rules' && navigation.back();
    if (await checking) return;
    if (name.trim()) await save(leave);
    else leave();
  }
</script>

<Page title={t('menu-changeRules')}>
  {#if session.options.ownRules.length}<OwnRules
      {picked}
      onpick={(own) => change(own.setup, own.name)}
    />{/if}
  <section class="stack">
    <h2 class="caption">{t('editor-presets')}</h2>
    <div class="card">
      {#each PRESETS as [preset, rules] (preset)}
        {const whole = $derived({ ...rules, fleet: [...rules.fleet] })}
        <Pick
          name={t(`presets-${preset}-name`)}
          about={t(`presets-${preset}-about`)}
          isPicked={!picked && isSameSetup(whole, setup)}
          onpick={() => change(whole)}
        />
      {/each}
    </div>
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
        onstep={(size) => change({ size })}
      />
      <Switch
        label={t('editor-noTouching')}
        isOn={setup.noTouching}
        onswitch={(noTouching) => change({ noTouching })}
      />
      <Switch
        label={t('editor-hitShootsAgain')}
        isOn={setup.hitShootsAgain}
        onswitch={(hitShootsAgain) => change({ hitShootsAgain })}
      />
      <Switch label={t('editor-salvo')} isOn={setup.salvo} onswitch={(salvo) => change({ salvo })} />
      <Stepper
        label={t('editor-mines')}
        value={setup.mines}
        max={LIMITS.mines}
        onstep={(mines) => change({ mines })}
      />
    </div>
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-starter')}</h2>
    <Choice
      label={t('editor-starter')}
      options={{
        first: sideName(session.view.screen.terms, 'first'),
        second: t('editor-starters-second'),
        lot: t('editor-starters-lot'),
      }}
      value={setup.starter}
      onchoose={(starter) => change({ starter })}
    />
    <div class="card"><HeadStartRow /></div>
  </section>
  <section class="stack">
    <h2 class="caption">{t('editor-fleet')}</h2>
    <div class="card">
      {#each range(LIMITS.shipLength).map((at) => at + 1) as length (length)}
        <Stepper
          label={t('ship', { length })}
          value={setup.fleet.filter((other) => other === length).length}
          max={LIMITS.ships}
          onstep={(count) => setShips(length, count)}
        >
          <ShipIcon {length} />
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
        oninput={() => (savedAs = '')}
      />
      <button class="button">{t('save')}</button>
    </form>
    <p class="outcome" role="status">
      {savedAs && savedAs === picked ? t('editor-saved', { name: savedAs }) : ''}
    </p>
  </section>

  {#snippet footer()}
    <p role="status" class={{ problem }}>{problem ? refusalText(problem) : t('editor-playable')}</p>
    <div class="bar">
      <button class="button main" disabled={Boolean(problem)} onclick={finish}>{t('editor-done')}</button>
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
</style>
