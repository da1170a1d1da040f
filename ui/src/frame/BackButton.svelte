<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import { t } from '../i18n/text.svelte';
  import { navigation } from '../session/navigation.svelte';
</script>

<IconButton
  icon="back"
  label={t(navigation.leadsToMenu ? 'menu' : 'back')}
  onclick={() => navigation.back()}
/>
