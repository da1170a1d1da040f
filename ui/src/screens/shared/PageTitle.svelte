<script lang="ts">
  import { navigation } from '../../app/navigation.svelte';
  import { session } from '../../app/session.svelte';
  import { takeFocus } from '../../controls/focus';
  import IconButton from '../../controls/IconButton.svelte';
  import { t } from '../../i18n/text';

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
