<script lang="ts">
  import { takeFocus } from '../controls/focus';
  import BackButton from './BackButton.svelte';

  const { title }: { title: string } = $props();
</script>

<header>
  <BackButton />
  <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
</header>

<style>
  header {
    display: grid;
    grid-area: top;
    grid-template-columns: var(--tap) minmax(0, 1fr) var(--tap);
    align-items: center;
  }
  h1 {
    font: 700 1.25rem/1.15 var(--display);
    text-align: center;
  }
</style>
