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
  import { boardLabel } from '../../words/names';
  import Pointers from './Pointers.svelte';
  import type { Taps } from './taps.svelte';
  import type { VolleyFeedback } from './volleyFeedback.svelte';
  import WhereToFire from './WhereToFire.svelte';

  interface Props extends Pick<ComponentProps<typeof WatersBoard>, 'odds' | 'zoom' | 'canZoom'> {
    battle: Battle;
    owner: Side;
    feedback: VolleyFeedback;
    taps: Taps;
    at: Rect;
    colour: Badge['colour'];
    /** A tap only aims. */
    isConfirmed: boolean;
    /** The side that it has grown to. */
    forward?: number;
    isSmall?: boolean;
    /** A tap only has the boards change places. */
    onswap?: () => unknown;
  }

  const {
    battle,
    owner,
    feedback,
    taps,
    at,
    colour,
    isConfirmed,
    forward,
    isSmall,
    onswap,
    ...board
  }: Props = $props();
  const isTarget = $derived(owner === battle.target);
  /** While a question waits on own boards, its buttons have the keys. */
  const takesFocus = $derived(isTarget && !['whoStarts', 'answer'].includes(battle.status.next.kind));
  const isOwn = $derived(owner === battle.boards.own);
  const targets = $derived(new Set(isTarget && !onswap && !guard.isClosed ? battle.targets : []));
  // Most taps never wait, and should not have the board drawn again before their answer.
  const hasWaiting = $derived(taps.waiting.length > 0);
  const waiting = $derived(
    hasWaiting ? taps.waiting.filter((tap) => tap.owner === owner && targets.has(tap.cell)) : [],
  );
  // Each is derived alone, so that a shot at the other board does not have this one worked out anew.
  const { size, islands } = $derived(battle.terms.setup);
  const waters = $derived(battle.waters[owner]);
  const fleet = $derived(isOwn ? battle.fleet : null);
  const aimed = $derived(isTarget ? [...battle.aimed, ...waiting.map((tap) => tap.cell)] : undefined);
  const aids = $derived(isTarget ? battle.aids : null);
  const hand = $derived(battle.terms.voyage?.guide === 'hand' ? aids?.lit[0] : undefined);
  const isSounding = $derived(isTarget && taps.tool === 'sonar');
  const scene = $derived({ ...waters, fleet, aimed, lit: aids?.lit, marked: aids?.marked });
  const volley = $derived(feedback.volleyAt(owner));
  const strike = $derived.by(() => {
    const { shots = [], isIncoming = false } = volley ?? {};
    return isIncoming ? shots.find(({ mark }) => mark === 'hit' || mark === 'sunk')?.cell : undefined;
  });

  function onact(cell: string): void {
    if (onswap) onswap();
    else taps.add({ owner, cell, kind: taps.tool ?? (isConfirmed ? 'aim' : 'shoot') });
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
        {size}
        {islands}
        side={at.width}
        label={boardLabel(battle, owner)}
        hasRulers={!isSmall}
        {scene}
        {volley}
        isDisabled={isOwn && !isTarget ? undefined : (cell) => !targets.has(cell) && !isSounding}
        {takesFocus}
        {onact}
      >
        {#snippet children(pointer)}
          <Pointers {size} {hand} sonar={isSounding ? pointer?.cell : undefined} />
        {/snippet}
      </WatersBoard>
    </div>
  </div>
  {#if battle.showsWhereToFire && isTarget && !isSmall}<WhereToFire />{/if}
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
