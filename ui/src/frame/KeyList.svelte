<!-- @component What each key does. -->
<script lang="ts" module>
  import { t } from '../i18n/text.svelte';
  import { navigation } from '../session/navigation.svelte';
  import KeyList from './KeyList.svelte';

  export function showKeys(): void {
    navigation.question = { title: t('keys-title'), body: keyList };
  }
</script>

{#snippet keyList()}<KeyList />{/snippet}

<dl>
  {#each t('keys-list').split('\n') as line (line)}
    {const [key, meaning] = $derived(line.split(' – '))}
    <dt><kbd>{key}</kbd></dt>
    <dd>{meaning}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.5em 0.8em;
  }
  dt {
    text-align: end;
  }
  kbd {
    padding: 0.1em 0.5em;
    border: 1px solid var(--idle);
    border-bottom-width: 3px;
    border-radius: 0.4em;
    font: inherit;
    font-weight: 600;
  }
</style>
