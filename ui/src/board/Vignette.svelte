<!-- @component A corner of a board, as a picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mark, ShipClass } from '../bindings';
  import Marks from './drawing/Marks.svelte';
  import Sea from './drawing/Sea.svelte';
  import { cellsOf, UNIT } from './geometry';
  import { statesOf, type Scene } from './waters';

  type Ships = Record<string, ShipClass>;

  export interface Props {
    columns: number;
    rows: number;
    islands?: string[];
    /** Each by its place, such as A1-C1. */
    ships?: Ships;
    wrecks?: Ships;
    shots?: Record<string, Mark>;
    mines?: string[];
    aimed?: string[];
    sureWater?: string[];
    children?: Snippet;
  }

  const {
    columns,
    rows,
    islands,
    ships = {},
    wrecks = {},
    shots = {},
    mines = [],
    children,
    ...marks
  }: Props = $props();
  const scene = $derived<Scene>({
    ...marks,
    fleet: { ships: Object.entries(ships).map(([place, ship]) => ({ place, class: ship })), mines },
    shots: [
      ...Object.entries(shots).map(([cell, mark]) => ({ cell, mark, wreck: null, ship: null })),
      ...Object.entries(wrecks).flatMap(([wreck, ship]) =>
        cellsOf(wreck).map((cell, at) => ({
          cell,
          mark: 'sunk' as const,
          wreck: at ? null : wreck,
          ship: { kind: 'shipSunk' as const, class: ship },
        })),
      ),
    ],
  });
</script>

<svg class="on-water" viewBox="0 0 {columns * UNIT} {rows * UNIT}" aria-hidden="true">
  <Sea size={Math.max(columns, rows)} {islands} />
  <Marks {scene} stateOf={statesOf(scene)} />
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: calc(10 * var(--unit));
    forced-color-adjust: none;
  }
</style>
