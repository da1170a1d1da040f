<!-- @component A shower of signal flags for a win. It takes no taps, and removes itself. -->
<script lang="ts">
  import { range } from '../board/geometry';

  const flags = range(30).map((at) => ({
    at,
    left: Math.random() * 94,
    delay: Math.random() * 900,
    turn: Math.random() * 900 - 450,
  }));
  let falling = $state(flags.length);
</script>

{#if falling}
  <div aria-hidden="true" onanimationend={() => falling--}>
    {#each flags as { at, left, delay, turn } (at)}
      <i style:left="{left}%" style:animation-delay="{delay}ms" style:--turn="{turn}deg"></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 4;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -2rem;
    width: 1.2rem;
    height: 0.9rem;
    background: linear-gradient(90deg, #f4b445 50%, #2469a8 0);
    animation: fall 2000ms cubic-bezier(0.2, 0.35, 0.7, 0.7);
  }
  i:nth-child(4n) {
    background: conic-gradient(#d63c17 25%, #fff 0 50%, #d63c17 0 75%, #fff 0);
  }
  i:nth-child(4n + 1) {
    background: linear-gradient(37deg, #f4b445 50%, #d63c17 0);
  }
  i:nth-child(4n + 2) {
    border: 0.25rem solid #2469a8;
    background: #fff;
  }
  @keyframes fall {
    to {
      transform: translateY(calc(100cqh + 4rem)) rotate(var(--turn));
    }
  }
</style>
