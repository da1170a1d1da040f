<!-- @component The cells of a board, as fingers, keys and screen readers meet them. It draws nothing. -->
<script lang="ts" module>
  /** The cell that is pointed at. `isHeld` while a finger rests on it. */
  export interface Pointer {
    cell: string;
    isHeld: boolean;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { cellAt, cellUnder, range, spotOf } from './geometry';
  import { Keys } from './keys';
  import { cellName } from './letters.svelte';
  import { followPress, hasSlid } from './press';
  import type { Zoom } from './zoom.svelte';

  interface Props {
    size: number;
    label: string;
    describe: (cell: string) => string;
    isDisabled?: (cell: string) => boolean;
    /** A tap, Enter, or the end of a slide. */
    onact?: (cell: string) => void;
    onslidestart?: (from: string) => void;
    onslideoff?: () => void;
    pointer?: Pointer;
    zoom?: Zoom;
    takesFocus?: boolean;
    /** Marks a grid whose slides are the page's scrolling. */
    isPassive?: boolean;
  }

  let {
    size,
    label,
    describe,
    isDisabled,
    onact,
    onslidestart,
    onslideoff,
    pointer = $bindable(),
    zoom,
    takesFocus,
    isPassive,
  }: Props = $props();

  const HOLD_MILLISECONDS = 180;
  const keys = new Keys();
  let grid: HTMLElement;
  let cursor = $state('A1');
  let isPressed = false;
  let liftedAt = -Infinity;

  const cellOf = ({ target }: Event): string | undefined =>
    target instanceof HTMLElement ? target.dataset.cell : undefined;
  const elementOf = (cell: string): HTMLElement | null => grid.querySelector(`[data-cell="${cell}"]`);

  $effect(() => {
    if (takesFocus) elementOf(untrack(() => cursor))?.focus({ preventScroll: true });
  });

  const isZoomed = $derived(zoom?.isOn);
  $effect(() => {
    if (isZoomed) elementOf(untrack(() => cursor))?.scrollIntoView({ block: 'center', inline: 'center' });
  });

  function onpointerdown(down: PointerEvent): void {
    const start = cellOf(down);
    if (!start || !down.isPrimary || down.button !== 0) return;
    const isTouch = down.pointerType !== 'mouse';
    let cell: string | undefined = start;
    let isSlide = false;
    const hold = setTimeout(
      () => (pointer = cell ? { cell, isHeld: isTouch } : undefined),
      HOLD_MILLISECONDS,
    );
    isPressed = true;

    followPress(down, {
      move(event) {
        if (!isSlide && !hasSlid(down, event)) return;
        cell = cellUnder(grid, event.clientX, event.clientY);
        if (!isSlide && cell !== start) {
          isSlide = true;
          onslidestart?.(start);
        }
        pointer = cell ? { cell, isHeld: isTouch } : undefined;
      },
      end(isLifted) {
        clearTimeout(hold);
        [isPressed, liftedAt] = [false, performance.now()];
        if (isTouch) pointer = undefined;
        if (isLifted && cell) {
          cursor = cell;
          onact?.(cell);
        } else if (isSlide) onslideoff?.();
      },
    });
  }

  function onpointerover(event: PointerEvent): void {
    const cell = cellOf(event);
    if (cell && event.pointerType === 'mouse' && !isPressed) pointer = { cell, isHeld: false };
  }

  /** Assistive tools click without a press. The click that follows a real press is already dealt with. */
  function onclick(event: MouseEvent): void {
    const cell = cellOf(event);
    const followsPress = event.isTrusted && performance.now() - liftedAt < 700;
    if (cell && !followsPress) onact?.((cursor = cell));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    cursor = cellOf(event) ?? cursor;
    const to = keys.move(event.key, event.timeStamp, spotOf(cursor), size);
    if (to) {
      cursor = cellAt(to.row, to.column);
      pointer = { cell: cursor, isHeld: false };
      elementOf(cursor)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) onact?.(cursor);
    } else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_interactive_supports_focus (the focus roves over the cells) -->
<div
  role="grid"
  aria-label={label}
  class={{ pans: isZoomed || isPassive, isPlayed: !isPassive }}
  bind:this={grid}
  {onpointerdown}
  {onpointerover}
  {onclick}
  {onkeydown}
  onpointerleave={() => isPressed || (pointer = undefined)}
  onfocusout={(event) =>
    isPressed ||
    (event.relatedTarget instanceof Node && grid.contains(event.relatedTarget)) ||
    (pointer = undefined)}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach zoom?.pinches((x, y) => (cursor = cellUnder(grid, x, y) ?? cursor))}
>
  {#each range(size) as row (row)}
    <div role="row">
      {#each range(size) as column (column)}
        {const cell = $derived(cellAt(row, column))}
        <div
          role="gridcell"
          data-cell={cell}
          tabindex={cell === cursor ? 0 : -1}
          aria-label="{cellName(cell)}, {describe(cell)}"
          aria-disabled={isDisabled?.(cell)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    touch-action: none;
  }
  [role='grid'].pans {
    touch-action: pan-x pan-y;
  }
  [role='row'] {
    display: flex;
    flex: 1;
  }
  [role='gridcell'] {
    flex: 1;
    border-radius: 15%;
    outline-offset: -3px;
  }
  .isPlayed {
    cursor: pointer;
  }
</style>
