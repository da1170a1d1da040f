<!-- @component One side's board in its place. It takes the shots at it, can come forward, and shakes when its ships are struck. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Badge } from '../../art/badges';
  import type { Battle, Side } from '../../bindings';
  import Pane from '../../board/layout/Pane.svelte';
  import type { Rect } from '../../board/layout/rect';
  import { FLIGHT_MILLISECONDS } from '../../board/waters';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { guard } from '../../controls/guard.svelte';
  import { feel } from '../../feedback/feel';
  import { session } from '../../session/session.svelte';
  import { boardLabel } from '../../words/names';
  import type { VolleyFeedback } from './volleyFeedback.svelte';

  interface Props extends Pick<ComponentProps<typeof WatersBoard>, 'odds' | 'zoom' | 'canZoom'> {
    battle: Battle;
    owner: Side;
    feedback: VolleyFeedback;
    at: Rect;
    colour: Badge['colour'];
    /** A tap only aims. */
    isConfirmed: boolean;
    /** The side that it has grown to. */
    forward?: number;
    /** It is the small board, and a tap only makes it the large one. */
    onenlarge?: () => unknown;
  }

  const { battle, owner, feedback, at, colour, isConfirmed, forward, onenlarge, ...board }: Props = $props();
  const isTarget = $derived(owner !== battle.viewer);
  const isOwn = $derived(owner === battle.boards.own);
  const targets = $derived(new Set(isTarget && !onenlarge && !guard.isClosed ? battle.targets : []));
  const volley = $derived(feedback.volleyAt(owner));
  const strike = $derived.by(() => {
    const { shots = [], isIncoming = false } = volley ?? {};
    return isIncoming ? shots.find(({ mark }) => mark === 'hit' || mark === 'sunk')?.cell : undefined;
  });

  async function onact(cell: string): Promise<unknown> {
    if (onenlarge) return onenlarge();
    if (!isTarget || !battle.targets.length) return;
    if (!isConfirmed) return session.act({ move: { kind: 'shoot', cell } });
    if (await session.act({ move: { kind: 'aim', cell } })) feel('aim');
  }

  function shake(box: HTMLElement): void {
    if (!strike || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const transform = [0, -5, 4, -3, 2, 0].map((pixels) => `translate(${pixels}px, ${pixels / 2}px)`);
    box.animate({ transform }, { duration: 260, delay: FLIGHT_MILLISECONDS });
  }
</script>

<Pane {at} class={['waters', { forward }]} data-colour={colour}>
  <div class="scaled" style:transform={forward && `scale(${forward / at.width})`}>
    <div {@attach shake}>
      <WatersBoard
        {...board}
        size={battle.terms.setup.size}
        side={at.width}
        label={boardLabel(battle, owner)}
        hasRulers={!onenlarge}
        scene={{
          ...battle.waters[owner],
          fleet: isOwn ? battle.fleet : null,
          aimed: isTarget ? battle.aimed : [],
        }}
        {volley}
        isDisabled={isOwn ? undefined : (cell) => !targets.has(cell)}
        takesFocus={isTarget}
        {onact}
      />
    </div>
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
