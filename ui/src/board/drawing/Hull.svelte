<!-- @component A ship in its side's colour. Its first cell is at the origin, and its bow points right. -->
<script lang="ts">
  import type { ShipClass } from '../../bindings';
  import { DRAWINGS } from './hulls';

  interface Props {
    ship: ShipClass;
    look?: 'afloat' | 'wreck' | 'lifted' | 'ghost' | 'refused';
  }

  const { ship, look = 'afloat' }: Props = $props();
  const drawing = $derived(DRAWINGS[ship]);
</script>

<g class={look}>
  {#if look !== 'wreck'}<path class="shadow" d={drawing.hull} />{/if}
  <path class="hull" d={drawing.hull} />
  <path class="deck" d={drawing.deck} />
  <path class="fittings" d={drawing.fittings} />
  <path class="deck" d={drawing.openings} />
</g>

<style>
  .shadow {
    fill: var(--shadow);
    transform: translate(4px, 7px);
  }
  .hull {
    fill: var(--side-bright);
    stroke: var(--side-bright);
    stroke-width: 4;
  }
  .deck {
    fill: var(--side-deep);
  }
  .fittings {
    fill: var(--fittings);
  }
  .wreck {
    --side-bright: var(--wreck);
    --side-deep: var(--wreck);
    --fittings: var(--weed);
  }
  .wreck .hull {
    stroke: var(--weed);
    stroke-width: 6;
  }
  .lifted .shadow {
    stroke: var(--gold);
    stroke-width: 22;
    transform: none;
  }
  .ghost,
  .refused {
    opacity: 0.75;
  }
  .refused {
    --side-bright: var(--flash);
    --side-deep: var(--fire);
  }
  .refused .shadow {
    stroke: var(--ink);
    stroke-width: 14;
    stroke-dasharray: 14 12;
    stroke-linecap: butt;
    transform: none;
  }
  @media (forced-colors: active) {
    .hull {
      stroke: CanvasText;
      stroke-width: 5;
    }
  }
</style>
