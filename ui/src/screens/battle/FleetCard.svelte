<!-- @component A side's sign, name and ships: in a strip where its box is low, and else with the ships below. -->
<script lang="ts">
  import { badgeOf } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import type { Mood } from '../../art/Face.svelte';
  import type { ListedShip, Side, Terms } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import Pane from '../../board/layout/Pane.svelte';
  import type { Rect } from '../../board/layout/rect';
  import { afloatIn } from '../../board/waters';
  import { fitText } from '../../controls/fit';
  import { room } from '../../controls/room.svelte';
  import { t } from '../../i18n/text.svelte';
  import { captainName } from '../../words/names';
  import { afloatInShort, afloatText } from '../../words/news';

  interface Props {
    at: Rect;
    terms: Terms;
    side: Side;
    ships: ListedShip[];
    mood: Mood;
    hasTurn: boolean;
    /** It shrinks, to stay clear of a board that has come forward. */
    scale: number;
  }

  const { at, terms, side, ships, mood, hasTurn, scale }: Props = $props();
  const [name, badge] = $derived([captainName(terms, side), badgeOf(terms, side)]);
  const count = $derived(afloatInShort(ships));
  const isLast = $derived(afloatIn(ships).length === 1 && ships.length > 1);

  const isStrip = $derived(
    at.height < 60 * room.unit && (at.width > 160 * room.unit || at.height < 40 * room.unit),
  );
  const gap = $derived(6 * room.unit);
  const emblem = $derived(Math.min(at.height, (isStrip ? 40 : 34) * room.unit, 0.3 * at.width));
  const nameWidth = $derived(
    isStrip ? Math.min(96 * room.unit * room.text, at.width * 0.24) : at.width - emblem - gap,
  );
  const hasName = $derived(nameWidth >= 60);
  const list = $derived(
    isStrip
      ? { width: at.width - emblem - gap - (hasName ? nameWidth + gap : 0), height: at.height }
      : { width: at.width, height: at.height - emblem - gap },
  );
</script>

<Pane {at} data-colour={badge.colour} role="img" aria-label="{name}: {afloatText(ships)}">
  <div
    class={['fleet-card', { isStrip, hasTurn }]}
    style:--emblem="{emblem}px"
    style:gap="{gap}px"
    style:scale
  >
    <Emblem {badge} {mood} />
    {#if hasName}
      <div class="fitted" style:width="{nameWidth}px" {@attach fitText(name, count, nameWidth)}>
        <p>
          <b>{name}</b><span data-spare="last" class={{ isLast }}>
            {isLast ? t('battle-lastShipInShort') : count}
          </span>
        </p>
      </div>
    {/if}
    {#if list.height >= 16}<FleetList {ships} {...list} align={isStrip ? 'end' : 'start'} />{/if}
  </div>
</Pane>

<style>
  .fleet-card {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    transform-origin: 100% 0;
    transition: scale 160ms ease-out;
  }
  .fleet-card > :global(svg:not(.emblem)) {
    grid-column: span 2;
  }
  .isStrip {
    display: flex;
  }
  .hasTurn > :global(.emblem) {
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px var(--paper),
      0 0 0 3.5px var(--sight);
  }
  .fitted {
    flex: none;
    height: var(--emblem);
    font-size: 0.875rem;
    line-height: 1.12;
  }
  b {
    display: block;
  }
  span {
    color: var(--muted);
    font-size: max(min(1em, 12px), 0.86em);
  }
  .isLast {
    color: var(--danger);
    font-weight: 750;
  }
</style>
