<!-- @component The presets, the player's own rules and the editor. Every playable change is kept at once. -->
<script lang="ts">
  import { LIMITS, PRESETS, type Refusal, type Setup } from '../../bindings';
  import { range } from '../../board/geometry';
  import ShipIcon from '../../board/ShipIcon.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Stepper from '../../controls/Stepper.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation, getSession } from '../context';
  import Page from '../shared/Page.svelte';
  import { isSameSetup } from '../shared/rules';
  import { troubleText } from '../shared/trouble';
  import OwnRules from './OwnRules.svelte';
  import Pick from './Pick.svelte';

  const session = getSession();
  const navigation = getNavigation();
  let setup = $state.raw(session.options.rules);
  let problem = $state.raw<Refusal>();
  let checking: Promise<unknown> = Promise.resolve();

  function change(part: Partial<Setup>): void {
    const wish = (setup = { ...setup, ...part });
    checking = session.setRules(wish).then((refusal) => {
      if (wish === setup) problem = refusal;
    });
  }

  function setShips(length: number, count: number): void {
    const others = setup.fleet.filter((other) => other !== length);
    change({ fleet: [...others, ...range(count).map(() => length)].sort((a, b) => b - a) });
  }

  async function finish(): Promise<void> {
    await checking;
    if (!problem && navigation.page?.kind === 'rules') navigation.back();
  }
</script>

<Page title={t('menu-changeRules')}>
  <section class="stack">
    <h2 class="caption">{t('editor-presets')}</h2>
    <div class="card">
      {#each PRESETS as [preset, rules] (preset)}
        {const whole = $derived({ ...rules, fleet: [...rules.fleet] })}
        <Pick
          name={t(`presets-${preset}-name`)}
          about={t(`presets-${preset}-about`)}
          isPicked={isSameSetup(whole, setup)}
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
        first: t('editor-starters-first'),
        second: t('editor-starters-second'),
        lot: t('editor-starters-lot'),
      }}
      value={setup.starter}
      onchoose={(starter) => change({ starter })}
    />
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
  <OwnRules {setup} onpick={change} />

  {#snippet footer()}
    <p role="status" class={{ problem }}>{problem ? troubleText(problem) : t('editor-playable')}</p>
    <div class="bar">
      <button class="button main" disabled={Boolean(problem)} onclick={finish}>{t('editor-done')}</button>
    </div>
  {/snippet}
</Page>

<style>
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
