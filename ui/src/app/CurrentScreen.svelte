<!-- @component The part of the window that the screens have. It keeps their measures up to date. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guard } from '../controls/guard.svelte';
  import { room } from '../controls/room.svelte';

  const { children }: { children: Snippet } = $props();
  let gauge: HTMLElement;

  function measure(box: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      const unit = gauge.offsetHeight / 1000;
      Object.assign(room, {
        width: box.clientWidth,
        height: box.clientHeight,
        unit,
        text: gauge.offsetWidth / 1600 / unit,
      });
    });
    [box, gauge].forEach((element) => observer.observe(element));
    return () => observer.disconnect();
  }

  guard.closeOnChange(() => [room.width, room.height].join());
</script>

<div class="unseen"><div class="gauge" bind:this={gauge}></div></div>
<div class="room" aria-disabled={guard.isWaitingForCalm || undefined} {@attach measure}>
  {@render children()}
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
    container-type: size;
  }
  .room[aria-disabled] :global(button) {
    opacity: 0.4;
  }
  /* As wide as one line is high, since a web view's text zoom enlarges lines and not lengths. */
  .gauge {
    height: calc(1000 * var(--unit));
    font-size: 100rem;
    line-height: 1;
    writing-mode: vertical-lr;
  }
  .gauge::before {
    content: '';
    display: inline-block;
  }
</style>
