<!-- @component A page that scrolls under its title. On a wide window its sections stand in two columns. -->
<script lang="ts" module>
  import { pageMemory } from './pageMemory';

  const keep = pageMemory<{ scrollTop: number }>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import PageTitle from './PageTitle.svelte';

  interface Props {
    title: string;
    /** It has too little for two columns. */
    isNarrow?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, isNarrow, children, footer }: Props = $props();
  const kept = keep({ scrollTop: 0 });
</script>

<div class="page">
  <div class="edge"><PageTitle {title} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
  <div
    class="scroller"
    role="region"
    aria-label={title}
    tabindex="0"
    onscroll={({ currentTarget }) => (kept.scrollTop = currentTarget.scrollTop)}
    {@attach (scroller) => void (scroller.scrollTop = kept.scrollTop)}
  >
    <div class={['sections', { isNarrow }]}>{@render children()}</div>
  </div>
  {#if footer}
    <div class="edge footer">{@render footer()}</div>
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .edge {
    padding: 2px var(--gap);
  }
  .footer {
    padding-bottom: 0;
    border-top: 1px solid var(--line);
  }
  .scroller {
    position: relative;
    flex: 1;
    overflow-y: auto;
    outline-offset: -3px;
  }
  .sections {
    max-width: 60rem;
    margin: auto;
    padding: 4px calc(var(--gap) + 4px) 0;
    columns: 17.5rem 2;
    column-gap: 24px;
  }
  .isNarrow {
    max-width: 34rem;
    columns: auto;
  }
  .sections > :global(*) {
    padding-bottom: 20px;
    break-inside: avoid;
  }
  @media (min-width: 700px) and (min-height: 600px) {
    .sections {
      padding-top: 3vh;
    }
    .sections > :global(*) {
      padding-bottom: 4vh;
    }
  }
</style>
