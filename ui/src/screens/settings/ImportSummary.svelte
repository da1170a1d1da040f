<!-- @component What an import would bring, beside what it would replace. -->
<script lang="ts">
  import type { ImportPreview } from '../../bindings';
  import { listWithAnd, t } from '../../i18n/text.svelte';
  import { nameText } from '../../words/names';

  const { preview }: { preview: ImportPreview } = $props();
  const { file, device } = $derived(preview);
  const names = $derived(file.players.map(({ name }) => nameText(name)));
</script>

<table>
  <thead>
    <tr class="caption">
      <td></td>
      <th scope="col">{t('transfer-inFile')}</th>
      <th scope="col">{t('transfer-onDevice')}</th>
    </tr>
  </thead>
  <tbody>
    {#each ['games', 'wins', 'seas', 'ownRules', 'gamesLearned'] as const as figure (figure)}
      <tr>
        <th scope="row">{t(`transfer-holds-${figure}`)}</th>
        <td><b>{file[figure]}</b></td>
        <td>{device[figure]}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="aside">{t('transfer-names', { names: listWithAnd(names) })}</p>
<p>{t('transfer-warning')}</p>

<style>
  th,
  td {
    padding: 5px 0 5px 10px;
    text-align: end;
  }
  thead th {
    vertical-align: bottom;
  }
  tbody th {
    width: 100%;
    padding-left: 0;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody tr {
    border-block: 1px solid var(--line);
  }
  p {
    margin-top: 10px;
  }
</style>
