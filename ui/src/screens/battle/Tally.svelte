<!-- @component How far a hunt has come. The status says the same to a screen reader. -->
<script lang="ts">
  import Swell from '../../art/Swell.svelte';
  import type { Battle } from '../../bindings';
  import { other } from '../../board/sides';
  import { room } from '../../controls/room.svelte';
  import { t } from '../../i18n/text.svelte';
  import Course from '../../progress/Course.svelte';

  const { battle }: { battle: Battle } = $props();
  const { shots } = $derived(battle.waters[other(battle.viewer)]);
</script>

<div class="box" style:--text={room.text} aria-hidden="true">
  <div class="tally">
    <p><b>{shots.length}</b> <span>{t('hunt-shotsFired', { shots: shots.length })}</span></p>
    <div class="track">
      <Course {shots} terms={battle.terms} />
    </div>
  </div>
  <div class="sea"><Swell /></div>
</div>

<style>
  .box {
    height: 100%;
    overflow: hidden;
    border-radius: var(--round);
    background: linear-gradient(var(--sky), var(--horizon));
    container-type: size;
  }
  .tally {
    display: grid;
    grid-template: 100% / min(1.2 * 100cqh, 88 * var(--unit)) minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
    height: calc(100% - var(--sea-height));
    padding-right: calc(2 * var(--gap));
  }
  .box > * {
    --sea-height: max(0px, 28cqh - 12px);
  }
  .sea {
    height: var(--sea-height);
    color: var(--swell);
  }
  p {
    display: grid;
    color: var(--muted);
    font-size: max(12px, min(20cqh, 14 * var(--unit) * var(--text)));
    line-height: 1;
    text-align: center;
  }
  b {
    color: var(--ink);
    font: 700 min(52cqh, 52 * var(--unit)) / 1 var(--display);
  }
  .track {
    height: min(68cqh, 96 * var(--unit));
  }
</style>
