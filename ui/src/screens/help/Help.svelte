<!-- @component Three pictures that teach the game, and the rest in folded topics. -->
<script lang="ts">
  import { LIMITS } from '../../bindings';
  import CellMark from '../../board/drawing/CellMark.svelte';
  import Vignette, { type Props as Picture } from '../../board/Vignette.svelte';
  import Icon from '../../controls/Icon.svelte';
  import { showKeys } from '../../frame/KeyList.svelte';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { session } from '../../session/session.svelte';

  const STEPS: ['hide' | 'fire' | 'sink', Partial<Picture>][] = [
    ['hide', { ships: { 'A1-D1': 'battleship', 'A3-B3': 'destroyer', 'E1-E3': 'submarine' } }],
    ['fire', { shots: { A1: 'miss', D1: 'miss', A3: 'miss', B2: 'hit', C2: 'hit' }, aimed: ['D2'] }],
    ['sink', { shots: { A1: 'miss', D1: 'miss', A3: 'miss' }, wrecks: { 'B2-D2': 'cruiser' } }],
  ];
  const MARKS = ['miss', 'hit', 'sunk', 'mine', 'sureWater', 'aimed', 'latest'] as const;
  const MARK_PICTURES: Partial<Record<(typeof MARKS)[number], Partial<Picture>>> = {
    sunk: { wrecks: { A1: 'patrolBoat' } },
  };
  const TOPICS = [
    'placing',
    'firing',
    'marks',
    'tips',
    'rules',
    'stopping',
    'cheating',
    'coach',
    'twoPlayers',
    'ownBoards',
    'duels',
    'voyage',
    'todaysSea',
    'privacy',
    'credits',
  ] as const;
</script>

<Page title={t('help')}>
  <section>
    <ol>
      {#each STEPS as [step, picture], at (step)}
        <li data-colour="teal">
          <div><Vignette columns={5} rows={3} {...picture} /></div>
          <p><b aria-hidden="true">{at + 1}</b>{t(`help-steps-${step}`)}</p>
        </li>
      {/each}
    </ol>
  </section>
  <section class="stack">
    {#if !session.view.isOnPhone}
      <button class="button" onclick={showKeys}><Icon name="keyboard" />{t('keys-title')}</button>
    {/if}
    <div class="card">
      {#each TOPICS as topic (topic)}
        <details>
          <summary class="row"><b>{t(`help-${topic}-title`)}</b><Icon name="next" /></summary>
          <div class="stack">
            {#if topic === 'marks'}
              <ul>
                {#each MARKS as state (state)}
                  <li>
                    <Vignette columns={1} rows={1} {...MARK_PICTURES[state]}>
                      <g transform="translate(50 50)"><CellMark {state} /></g>
                    </Vignette>
                    {t(state === 'latest' ? 'help-marks-latest' : `cellStates-${state}`)}
                  </li>
                {/each}
              </ul>
            {:else}
              {#each t(`help-${topic}-text`, LIMITS).split('\n\n') as paragraph (paragraph)}
                <p>{paragraph}</p>
              {/each}
            {/if}
          </div>
        </details>
      {/each}
      <button class="row" onclick={() => navigation.open({ kind: 'licences' })}>
        <b>{t('help-licences-title')}</b><Icon name="next" />
      </button>
    </div>
  </section>
</Page>

<style>
  ol,
  ul {
    display: grid;
    gap: calc(12 * var(--unit));
    padding: 0;
  }
  ol li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px calc(12 * var(--unit));
  }
  ol div {
    flex: 1 1 calc(160 * var(--unit));
  }
  ol p {
    flex: 1 1 7.5rem;
    font-weight: 550;
    line-height: 1.25;
  }
  ol b {
    display: block;
    color: var(--sight);
    font: 700 1.5rem/1.1 var(--display);
  }
  ul {
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 6px;
  }
  ul li {
    display: grid;
    grid-template-columns: calc(38 * var(--unit)) auto;
    align-items: center;
    gap: 8px;
  }
  details {
    border-bottom: 1px solid var(--line);
  }
  summary {
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > :global(svg) {
    rotate: 90deg;
  }
  [open] > summary > :global(svg) {
    rotate: -90deg;
  }
  details .stack {
    padding: 0 calc(14 * var(--unit)) 12px;
  }
</style>
