<!-- @component The player's boat, with what the battle teaches. The first battle says it in a picture. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import Boat from '../../art/Boat.svelte';
  import Seascape from '../../art/Seascape.svelte';
  import type { Battle, VoyageTerms } from '../../bindings';
  import ShipIcon from '../../board/drawing/ShipIcon.svelte';
  import { fitText } from '../../controls/fit';
  import Icon from '../../controls/Icon.svelte';
  import { lessonOf } from '../../words/voyage';

  /** With a `scale` it shrinks, to stay clear of a board that has come forward. */
  const { battle, voyage, scale }: { battle: Battle; voyage: VoyageTerms; scale: number } = $props();
  const line = $derived(lessonOf(voyage));
</script>

<div class="lesson" style:scale>
  <Seascape sun={[400, 96]} reach={600} />
  <svg viewBox="-40 0 80 100" data-colour={colourOf(battle.terms, 'first')} aria-hidden="true"><Boat /></svg>
  {#if voyage.guide === 'hand'}
    <div class="bubble wanted" data-colour="grey">
      <Icon name="sight" />
      {#each battle.waters.second.ships as ship, at (at)}<ShipIcon ship={ship.class} />{/each}
    </div>
  {:else}
    <div class="fitted" {@attach fitText(line)}><p class="bubble" data-spare="last">{line}</p></div>
  {/if}
</div>

<style>
  .lesson {
    --scene: min(100%, 130 * var(--unit));
    --tail-top: 55%;
    --tail-left: 0;
    position: relative;
    display: grid;
    grid-template: 100% / auto minmax(0, 1fr);
    height: 100%;
    padding: 2px 4px;
    border-radius: var(--round);
    isolation: isolate;
    container-type: size;
    transform-origin: 100% 100%;
    transition: scale 160ms ease-out;
  }
  .lesson > svg {
    align-self: end;
    height: min(96cqh, 42cqw - 54px);
  }
  .fitted {
    justify-items: start;
    padding-left: 8px;
    font-size: 0.9375rem;
  }
  .wanted {
    --cell: min(40cqh, 11cqw);
    display: flex;
    place-self: center start;
    align-items: center;
    gap: 8px;
    margin-left: 8px;
  }
  .wanted > :global(:first-child) {
    width: var(--cell);
    height: var(--cell);
    color: #c2310f;
  }
</style>
