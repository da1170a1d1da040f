<!-- @component The end of the chart, where the puzzles wait. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stop } from '../../../bindings';
  import LinkRow from '../../../controls/LinkRow.svelte';
  import { sail } from '../../../frame/sail';
  import { t } from '../../../i18n/text.svelte';
  import { battleName } from '../../../words/voyage';

  /** `children` lie in the water by the lighthouse. */
  const { puzzles, children }: { puzzles: Stop[]; children: Snippet } = $props();

  function about({ size, wins, isBegun }: Stop): string {
    const parts = [
      `${size} × ${size}`,
      wins && t('voyage-solved', { count: wins }),
      isBegun && t('menu-continue'),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<div class="coast">
  {@render children()}
  <svg viewBox="0 0 400 90" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <path fill="var(--sand)" d="M-2000 80H60q70 2 120-14t90-18q50 0 70 18t60 14H2400V92H-2000Z" />
    <path fill="var(--grass)" d="M205 68q30-14 65-14t55 18q-60 8-120-4Z" />
    <path fill="var(--gold)" fill-opacity="0.35" d="M270 14 170 0V30ZM270 14 370 0V30Z" />
    <path fill="#fffcf4" d="M259 62 263 20h14l4 42Z" />
    <path fill="#c2310f" d="M262 30h16l1 10h-18ZM260 50h20l1 12h-22ZM261 10 270 1l9 9Z" />
    <path fill="var(--gold)" d="M264 10h12v9h-12Z" />
    <path stroke="#12283c" stroke-width="2.5" d="M261 20h18" />
  </svg>
</div>
<section class="stack">
  <h2>{t('voyage-puzzles')}</h2>
  {#if puzzles.some(({ isOpen }) => isOpen)}
    <div class="card">
      {#each puzzles as puzzle (puzzle.id)}
        <LinkRow icon="counts" name={battleName(puzzle)} onclick={() => sail(puzzle.id)}>
          {about(puzzle)}
        </LinkRow>
      {/each}
    </div>
  {:else}
    <p class="aside">{t('voyage-puzzlesLater')}</p>
  {/if}
</section>

<style>
  .coast {
    position: relative;
    overflow: hidden;
    background: var(--sea-4);
  }
  svg {
    display: block;
    width: 100%;
    height: calc(90 * var(--unit));
    overflow: visible;
  }
  section {
    max-width: 34rem;
    margin-inline: auto;
    padding: var(--gap);
  }
  h2 {
    font: 700 1.25rem/1.2 var(--display);
  }
  h2,
  p {
    text-align: center;
  }
</style>
