<!-- @component A board with ships and shots on it, and perhaps the odds. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { percent } from '../i18n/text.svelte';
  import Board from './Board.svelte';
  import Crosshair from './drawing/Crosshair.svelte';
  import Impacts from './drawing/Impacts.svelte';
  import Marks from './drawing/Marks.svelte';
  import Shading from './drawing/Shading.svelte';
  import { indexOf } from './geometry';
  import type { Pointer } from './input/aiming';
  import { statesOf, stateWords, type Scene, type Volley } from './waters';

  interface Props extends Omit<ComponentProps<typeof Board>, 'describe' | 'children' | 'pointer'> {
    scene: Scene;
    /** The shots that are landing now. */
    volley?: Volley;
    odds?: { chances: number[]; best: string[] };
    children?: Snippet;
  }

  const { scene, volley, odds, children, ...board }: Props = $props();
  const size = $derived(board.size);
  const stateOf = $derived(statesOf(scene));
  const words = $derived(stateWords());
  const shot = $derived(odds && new Set(scene.shots.map(({ cell }) => indexOf(cell, size))));
  let pointer = $state<Pointer>();

  function describe(cell: string): string {
    const chance = shot?.has(indexOf(cell, size)) === false ? odds?.chances[indexOf(cell, size)] : undefined;
    return words[stateOf(cell)] + (chance === undefined ? '' : `, ${percent(chance)}`);
  }
</script>

<Board {...board} {describe} bind:pointer>
  {#if odds}
    <Shading {size} {...odds} skipped={shot} />
  {/if}
  <Marks {scene} {stateOf} {volley} />
  {#if volley}
    {#key volley.shots[0]?.cell}<Impacts {volley} {size} />{/key}
  {/if}
  {@render children?.()}
  {#if pointer && board.isDisabled && !board.pans && (pointer.isHeld || !board.isDisabled(pointer.cell))}
    <Crosshair {size} {pointer} />
  {/if}
</Board>
