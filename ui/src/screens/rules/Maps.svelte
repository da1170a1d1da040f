<!-- @component The maps of islands, each drawn as it is on a board of the chosen size. -->
<script lang="ts">
  import type { IslandMap, RulesEditor } from '../../bindings';
  import Vignette from '../../board/Vignette.svelte';
  import { t } from '../../i18n/text.svelte';

  const { editor, onpick }: { editor: RulesEditor; onpick: (map: IslandMap | null) => unknown } = $props();
  const { size, islands: chosen = [] } = $derived(editor.setup);
</script>

<div role="group" aria-label={t('editor-map')}>
  {#each editor.maps as [map, islands] (map)}
    <button class="card" aria-pressed={String(islands) === String(chosen)} onclick={() => onpick(map)}>
      <Vignette columns={size} rows={size} {islands} />
      {t(`maps-${map ?? 'none'}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 5.75rem), 1fr));
    gap: var(--gap);
  }
  button {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 4px;
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
