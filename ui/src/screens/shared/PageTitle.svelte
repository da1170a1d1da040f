<script lang="ts">
  import { takeFocus } from '../../controls/focus';
  import IconButton from '../../controls/IconButton.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getNavigation } from '../context';

  const { title }: { title: string } = $props();
  const navigation = getNavigation();
</script>

<header>
  <IconButton
    icon="back"
    label={navigation.leadsToMenu ? t('menu') : t('back')}
    onclick={() => navigation.back()}
  />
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
