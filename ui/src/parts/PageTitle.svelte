<script lang="ts">
  import { t } from '../i18n/text';
  import { navigation } from '../navigation.svelte';
  import { session } from '../session.svelte';
  import { takeFocus } from './focus';
  import IconButton from './IconButton.svelte';

  const { title }: { title: string } = $props();
  const leadsToMenu = $derived(navigation.pages.length === 1 && session.view.screen.kind === 'menu');
</script>

<header>
  <IconButton icon="back" label={leadsToMenu ? t().menu : t().back} onclick={() => navigation.back()} />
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
