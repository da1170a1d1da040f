<!-- @component The presets, each on a card with a picture of what sets it apart. -->
<script lang="ts">
  import { PRESETS, type Preset } from '../../bindings';
  import Vignette, { type Props as Picture } from '../../board/Vignette.svelte';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../i18n/text.svelte';

  const { picked, onpick }: { picked: Preset | null; onpick: (preset: Preset) => unknown } = $props();
  const PICTURES: Record<Preset, Partial<Picture>> = {
    classic: {
      ships: { 'A1-E1': 'carrier', 'C3-F3': 'battleship' },
      shots: { D3: 'hit', A3: 'miss', E2: 'miss' },
    },
    russian: {
      ships: { 'D1-F1': 'threeDecker', 'D3-E3': 'twoDecker' },
      wrecks: { 'A2-B2': 'twoDecker' },
      sureWater: ['A1', 'B1', 'C1', 'C2', 'A3', 'B3', 'C3'],
    },
    openSea: {
      columns: 12,
      rows: 6,
      ships: {
        'B1-F1': 'carrier',
        'G6-K6': 'carrier',
        'H2-K2': 'battleship',
        'A3-A5': 'submarine',
        'D4-F4': 'cruiser',
        'J4-K4': 'destroyer',
      },
      shots: { E4: 'hit', C6: 'miss', H4: 'miss', L1: 'miss', C2: 'miss' },
    },
    smallBoats: {
      ships: { A1: 'patrolBoat', B3: 'patrolBoat', D2: 'patrolBoat', F1: 'patrolBoat', F3: 'patrolBoat' },
    },
    minefield: { ships: { 'B2-D2': 'submarine' }, mines: ['A3', 'F3'], shots: { E1: 'mine' } },
    salvo: { aimed: ['A2', 'C1', 'C3', 'E2', 'F1'] },
    quick: {
      columns: 4,
      rows: 2,
      ships: { 'A1-B1': 'twoDecker', 'B2-D2': 'threeDecker' },
      shots: { D1: 'miss' },
    },
    islands: { islands: ['B1', 'C1', 'B2', 'E2'], ships: { 'C3-E3': 'cruiser' }, shots: { F1: 'miss' } },
  };
</script>

<div>
  {#each PRESETS as preset (preset)}
    <button class="card" aria-pressed={preset === picked} onclick={() => onpick(preset)}>
      <Vignette columns={6} rows={3} {...PICTURES[preset]} />
      <b>{t(`presets-${preset}-name`)}</b>
      <span class="aside">{t(`presets-${preset}-about`)}</span>
      {#if preset === picked}<span class="tick"><Icon name="check" /></span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.75rem), 1fr));
    gap: var(--gap);
  }
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 4px 4px 8px;
    line-height: 1.2;
  }
  b {
    margin-top: 3px;
    font: 700 1rem/1.2 var(--display);
  }
  .tick {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--gold);
    color: #12283c;
  }
</style>
