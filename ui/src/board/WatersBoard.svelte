<!-- @component A board with ships and shots on it, and perhaps the odds. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { percent, t } from '../i18n/text.svelte';
  import Board from './Board.svelte';
  import Crosshair from './Crosshair.svelte';
  import { indexOf } from './geometry';
  import type { Pointer } from './Grid.svelte';
  import Marks from './Marks.svelte';
  import Shading from './Shading.svelte';
  import { statesOf, type Scene } from './waters';

  interface Props extends Omit<ComponentProps<typeof Board>, 'describe' | 'children' | 'pointer'> {
    scene: Scene;
    freshFrom?: number;
    odds?: { chances: number[]; best: string[] };
    children?: Snippet;
  }

  const { scene, freshFrom, odds, children, ...board }: Props = $props();
  const stateOf = $derived(statesOf(scene));
  const shot = $derived(new Set(scene.shots.map(({ cell }) => indexOf(cell, board.size))));
  let pointer = $state<Pointer>();

  function describe(cell: string): string {
    const at = indexOf(cell, board.size);
    const chance = shot.has(at) ? undefined : odds?.chances[at];
    return t(`cellStates-${stateOf(cell)}`) + (chance === undefined ? '' : `, ${percent(chance)}`);
  }
</script>

<Board {...board} {describe} bind:pointer>
  {#if odds}
    <Shading size={board.size} {...odds} skipped={shot} />
  {/if}
  <Marks {scene} {freshFrom} />
  {@render children?.()}
  {#if pointer && !board.isPassive && (pointer.isHeld || board.isDisabled?.(pointer.cell) === false)}
    <Crosshair size={board.size} {pointer} />
  {/if}
</Board>
