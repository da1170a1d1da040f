<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import { t } from '../i18n/text.svelte';
  import { getNavigation } from './context';

  const navigation = getNavigation();
</script>

<IconButton
  icon="back"
  label={t(navigation.leadsToMenu ? 'menu' : 'back')}
  onclick={() => navigation.back()}
/>
