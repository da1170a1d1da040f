<!-- @component A board with ships and shots on it, and perhaps the odds. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { percent, t } from '../i18n/text.svelte';
  import Board from './Board.svelte';
  import { clueText, covers } from './clues';
  import Crosshair from './drawing/Crosshair.svelte';
  import Impacts from './drawing/Impacts.svelte';
  import Marks from './drawing/Marks.svelte';
  import Shading from './drawing/Shading.svelte';
  import Soundings from './drawing/Soundings.svelte';
  import Tint from './drawing/Tint.svelte';
  import { indexOf } from './geometry';
  import type { Pointer } from './input/aiming';
  import { statesOf, stateWords, type Scene, type Volley } from './waters';

  interface Props extends Omit<
    ComponentProps<typeof Board>,
    'describe' | 'children' | 'pointer' | 'clues' | 'shaded'
  > {
    scene: Scene;
    /** The shots that are landing now. */
    volley?: Volley;
    odds?: { chances: number[]; best: string[] };
    children?: Snippet<[pointer?: Pointer]>;
  }

  const { scene, volley, odds, children, ...board }: Props = $props();
  const size = $derived(board.size);
  const stateOf = $derived(statesOf(scene));
  const words = $derived(stateWords());
  const shot = $derived(odds && new Set(scene.shots.map(({ cell }) => indexOf(cell, size))));
  let pointer = $state<Pointer>();

  const { clues = [], lit = [], marked = [], ruledOut = [], sureWater = [] } = $derived(scene);
  const told = $derived(clues.map((clue) => ({ area: clue.area, text: clueText(clue) })));
  /** With clues to reckon by, all that is known for water is shaded, so that the open cells stand out. */
  const shaded = $derived.by(() => {
    if (!clues.length) return [];
    const misses = scene.shots.filter(({ mark }) => mark === 'miss').map(({ cell }) => cell);
    return [...new Set([...ruledOut, ...sureWater, ...marked, ...misses])];
  });

  function describe(cell: string): string {
    const chance = shot?.has(indexOf(cell, size)) === false ? odds?.chances[indexOf(cell, size)] : undefined;
    const parts = [
      words[stateOf(cell)],
      chance !== undefined && percent(chance),
      lit.includes(cell) && t('clues-lit'),
      marked.includes(cell) && t('clues-marked'),
      clues.length && ruledOut.includes(cell) && t('clues-ruledOut'),
      ...told.filter(({ area }) => covers(area, cell)).map(({ text }) => text),
    ];
    return parts.filter(Boolean).join(', ');
  }
</script>

<Board {...board} {clues} {shaded} {describe} bind:pointer>
  <Tint cells={lit} look="lit" />
  {#if odds}
    <Shading {size} {...odds} skipped={shot} />
  {/if}
  <Marks {scene} {stateOf} {volley} />
  <Soundings {clues} isOpen={(cell) => stateOf(cell) === 'notShot'} />
  {#if volley}
    {#key volley.shots[0]?.cell}<Impacts {volley} {size} />{/key}
  {/if}
  {@render children?.(pointer)}
  {#if pointer && board.isDisabled && !board.pans && (pointer.isHeld || !board.isDisabled(pointer.cell))}
    <Crosshair {size} {pointer} />
  {/if}
</Board>
