<!-- @component A ship in its side's colour. Its first cell is at the origin, and its bow points right. -->
<script lang="ts">
  import { drawingOf } from './hulls';

  interface Props {
    length: number;
    look?: 'afloat' | 'wreck' | 'lifted' | 'ghost' | 'refused';
  }

  const { length, look = 'afloat' }: Props = $props();
  const drawing = $derived(drawingOf(length));
</script>

<g class={look}>
  <path class="shadow" d={drawing.hull} />
  <path class="hull" d={drawing.hull} />
  <path class="deck" d={drawing.deck} />
  <path class="fittings" d={drawing.fittings} />
  <path class="openings" d={drawing.openings} />
</g>

<style>
  g {
    --paint: var(--side, var(--hull));
  }
  .shadow {
    fill: var(--shadow);
    transform: translate(3px, 5px);
  }
  .hull,
  .openings {
    fill: var(--paint);
  }
  .deck {
    fill: var(--fittings);
    fill-opacity: 0.2;
  }
  .fittings {
    fill: var(--fittings);
  }
  .wreck {
    --paint: var(--wreck);
    --fittings: var(--char);
  }
  /* The slick round a wreck. */
  .wreck .shadow {
    stroke: var(--slick);
    stroke-width: 22;
    transform: none;
  }
  .lifted .shadow {
    stroke: var(--gold);
    stroke-width: 22;
    transform: none;
  }
  .ghost,
  .refused {
    opacity: 0.7;
  }
  .refused {
    --paint: var(--fire);
  }
  .refused .shadow {
    stroke: var(--ink);
    stroke-width: 14;
    stroke-dasharray: 14 12;
    stroke-linecap: butt;
    transform: none;
  }
</style>
