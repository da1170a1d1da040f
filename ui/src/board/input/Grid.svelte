<!-- @component The cells of a board, as fingers, keys and screen readers meet them. It draws no mark. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { announcer } from '../../feedback/announcer.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import { cellAt, cellUnder, range, spotOf } from '../geometry';
  import { cellName } from '../letters.svelte';
  import { Aiming, type Pointer } from './aiming';
  import { Typing } from './keys';

  interface Props {
    size: number;
    label: string;
    describe: (cell: string) => string;
    isDisabled?: (cell: string) => boolean;
    /** A tap, Enter, or the end of a slide. */
    onact?: (cell: string) => void;
    /** Whether a slide from this cell drags something. */
    startDrag?: (from: string) => boolean;
    /** A press has ended with no act. */
    oncancel?: () => void;
    pointer?: Pointer;
    /** The cell that has the keys. */
    cursor?: string;
    takesFocus?: boolean;
    /** A slide scrolls, and does not aim. */
    pans?: boolean;
  }

  let {
    size,
    label,
    describe,
    isDisabled,
    onact,
    startDrag,
    oncancel,
    pointer = $bindable(),
    cursor = $bindable('A1'),
    takesFocus,
    pans,
  }: Props = $props();

  const typing = new Typing();
  const aiming = new Aiming();
  let grid: HTMLElement;
  let mistake = $state('');

  const cellOf = ({ target }: Event): string | undefined =>
    target instanceof HTMLElement ? target.dataset.cell : undefined;
  const elementOf = (cell: string): HTMLElement | null => grid.querySelector(`[data-cell="${cell}"]`);

  // One pass over all cells is much quicker than an effect for each, and a shot changes most of them.
  $effect(() => {
    const [stateOf, isOff] = [describe, isDisabled];
    void size;
    for (const element of grid.querySelectorAll('[role="gridcell"]')) {
      const cell = element.getAttribute('data-cell') ?? '';
      update(element, 'aria-label', `${cellName(cell)}, ${stateOf(cell)}`);
      update(element, 'aria-disabled', isOff ? String(isOff(cell)) : null);
    }
  });

  $effect(() => {
    const element = elementOf(cursor);
    element?.setAttribute('tabindex', '0');
    return () => element?.setAttribute('tabindex', '-1');
  });

  $effect(() => {
    if (takesFocus) elementOf(untrack(() => cursor))?.focus({ preventScroll: true });
  });

  function update(element: Element, attribute: string, value: string | null): void {
    if (value === null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }

  function act(cell: string): void {
    stopTyping();
    onact?.((cursor = cell));
  }

  function stopTyping(): void {
    typing.end();
    mistake = '';
  }

  function onpointerdown(down: PointerEvent): void {
    const start = cellOf(down);
    if (!start || down.button !== 0) return;
    // A press belongs to the moment it began in: one that began out of turn never fires. A tap is told why.
    const wasOutOfTurn = grid.querySelector('[aria-disabled="false"]') === null && isDisabled?.(start);
    aiming.follow(down, start, {
      cellUnder: ({ clientX, clientY }) => cellUnder(grid, clientX, clientY),
      point: (now) => (pointer = wasOutOfTurn ? undefined : now),
      startDrag,
      end(cell, wasHeld) {
        if (cell && (!wasOutOfTurn || (isDisabled?.(cell) && !wasHeld))) act(cell);
        else oncancel?.();
      },
    });
  }

  function onpointerover(event: PointerEvent): void {
    const cell = cellOf(event);
    if (cell && event.pointerType === 'mouse' && !aiming.isPressed) pointer = { cell, isHeld: false };
  }

  /** Assistive tools click without a press. The guard drops the click that follows a real press. */
  function onclick(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell) act(cell);
  }

  /** WebKit lets a screen reader click only where it finds a listener, and `onclick` would put it on the page's root. */
  const listenForClicks = (element: HTMLElement): (() => void) => on(element, 'click', onclick);

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    cursor = cellOf(event) ?? cursor;
    const to = typing.move(event, spotOf(cursor), { size, letters: session.options.letters });
    if (to) {
      cursor = cellAt(to.row, to.column);
      pointer = typing.noSuchCell ? undefined : { cell: cursor, isHeld: false };
      elementOf(cursor)?.focus();
      tellOfMistake(false);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat && !tellOfMistake(true)) act(cursor);
    } else return void (event.key === 'Escape' && stopTyping());
    event.preventDefault();
  }

  /** True if what was typed is no cell. A missing row is only a mistake once the typing `isDone`. */
  function tellOfMistake(isDone: boolean): boolean {
    const typed = typing.noSuchCell;
    mistake = typed ? t('noSuchCell', { typed }) : isDone && typing.lacksRow ? t('typeRow') : '';
    if (mistake && (isDone || !typing.lacksRow)) announcer.say(mistake);
    return Boolean(mistake);
  }

  function onfocusout({ relatedTarget }: FocusEvent): void {
    if (aiming.isPressed || (relatedTarget instanceof Node && grid.contains(relatedTarget))) return;
    pointer = undefined;
    // A window that loses the focus keeps its cell, and so its mistake.
    if (relatedTarget) stopTyping();
  }
</script>

<!-- svelte-ignore a11y_interactive_supports_focus (the focus roves over the cells) -->
<div
  role="grid"
  aria-label={label}
  class={{ pans, isPlayed: onact }}
  bind:this={grid}
  {onpointerdown}
  {onpointerover}
  {@attach listenForClicks}
  {onkeydown}
  {onfocusout}
  onpointerleave={() => aiming.isPressed || (pointer = undefined)}
>
  {#each range(size) as row (row)}
    <div role="row">
      {#each range(size) as column (column)}
        <div role="gridcell" data-cell={cellAt(row, column)} tabindex="-1"></div>
      {/each}
    </div>
  {/each}
</div>
{#if mistake}<p class="toast" aria-hidden="true">{mistake}</p>{/if}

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
  .toast {
    position: fixed;
  }
</style>
