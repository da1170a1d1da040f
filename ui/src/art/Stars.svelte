<!-- @component A battle's stars: those that are won are filled. `--star` is the size of one. -->
<script lang="ts">
  import { LIMITS } from '../bindings';
  import { range } from '../board/geometry';

  /** With no `label` it is only a picture. */
  const { stars, of = LIMITS.stars, label }: { stars: number; of?: number; label?: string } = $props();
</script>

<span class="stars" role={label && 'img'} aria-label={label} aria-hidden={!label || undefined}>
  {#each range(of) as at (at)}
    <svg viewBox="1 1 22 22" class={{ isWon: at < stars }} style:--at={at}>
      <path d="M12 2.5l3 6 6.5.9-4.7 4.6 1.1 6.5-5.9-3.1-5.9 3.1 1.1-6.5L2.5 9.4 9 8.5z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
  svg {
    width: var(--star, calc(20 * var(--unit)));
    height: var(--star, calc(20 * var(--unit)));
    fill: transparent;
    stroke: var(--idle);
    stroke-width: 1.3;
    transition: fill 400ms;
  }
  .isWon {
    fill: var(--gold);
    stroke: #9a5700;
  }
</style>
