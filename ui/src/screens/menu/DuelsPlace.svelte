<!-- @component The two ends of a challenge, hiding a fleet and hunting somebody else's, and those that are begun. -->
<script lang="ts">
  import Bottle from '../../art/Bottle.svelte';
  import type { GameSummary } from '../../bindings';
  import LinkRow from '../../controls/LinkRow.svelte';
  import * as hunts from '../../frame/openHunts';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import GameRow from './GameRow.svelte';
  import Place from './Place.svelte';

  const { begun }: { begun: GameSummary[] } = $props();
</script>

<Place title={t('challenge')}>
  {#snippet picture()}<Bottle />{/snippet}
  <p>{t('challenge-about')}</p>
  <div class="card ways">
    <LinkRow icon="flag" name={t('challenge-make')} onclick={() => hunts.makeChallenge()}>
      {t('challenge-makeAbout')}
    </LinkRow>
    <LinkRow icon="sight" name={t('code-enter')} onclick={() => navigation.open({ kind: 'code' })}>
      {t('challenge-enterAbout')}
    </LinkRow>
  </div>
  {#if begun.length}
    <div class="card">
      {#each begun as game (game.id)}<GameRow {game} />{/each}
    </div>
  {/if}
</Place>

<style>
  p {
    padding: 6px 12px;
    text-align: center;
    text-wrap: balance;
  }
  .ways > :global(.row) {
    padding-block: calc(12 * var(--unit));
  }
</style>
