<!-- @component One side's board in its place. It can come forward, and it shakes when its ships are struck. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Pane from '../../board/layout/Pane.svelte';
  import type { Rect } from '../../board/layout/rect';
  import { FLIGHT_MILLISECONDS } from '../../board/waters';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import type { Badge } from '../../art/badges';

  interface Props extends Omit<ComponentProps<typeof WatersBoard>, 'side'> {
    at: Rect;
    colour: Badge['colour'];
    /** The side that it has grown to. */
    forward?: number;
  }

  const { at, colour, forward, ...board }: Props = $props();
  const strike = $derived.by(() => {
    const { shots = [], isIncoming = false } = board.volley ?? {};
    return isIncoming ? shots.find(({ mark }) => mark === 'hit' || mark === 'sunk')?.cell : undefined;
  });

  function shake(box: HTMLElement): void {
    if (!strike || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const transform = [0, -5, 4, -3, 2, 0].map((pixels) => `translate(${pixels}px, ${pixels / 2}px)`);
    box.animate({ transform }, { duration: 260, delay: FLIGHT_MILLISECONDS });
  }
</script>

<Pane {at} class={['waters', { forward }]} data-colour={colour}>
  <div class="scaled" style:transform={forward && `scale(${forward / at.width})`}>
    <div {@attach shake}><WatersBoard {...board} side={at.width} /></div>
  </div>
</Pane>

<style>
  .scaled {
    transform-origin: 0 100%;
    transition: transform 160ms ease-out;
  }
  /* It lies over the top bar for a moment, and must not keep a tap from the buttons there. */
  :global(.waters.forward) {
    z-index: 2;
    pointer-events: none;
  }
</style>
