<!-- @component The two ends of a challenge: hiding a fleet, and hunting somebody else's. -->
<script lang="ts">
  import Icon, { type IconName } from '../../controls/Icon.svelte';
  import * as hunts from '../../frame/openHunts';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import Bottle from '../../art/Bottle.svelte';
</script>

{#snippet way(icon: IconName, name: string, about: string, onclick: () => unknown)}
  <button class="row" {onclick}>
    <span class="glyph"><Icon name={icon} /></span>
    <span class="words"><b>{name}</b> <span class="aside">{about}</span></span>
    <Icon name="next" />
  </button>
{/snippet}

<Page title={t('challenge')} isNarrow>
  <section class="stack">
    <Bottle />
    <p>{t('challenge-about')}</p>
  </section>
  <section>
    <div class="card">
      {@render way('flag', t('challenge-make'), t('challenge-makeAbout'), () => hunts.makeChallenge())}
      {@render way('sight', t('challenge-enter'), t('challenge-enterAbout'), () =>
        navigation.open({ kind: 'code' }),
      )}
    </div>
  </section>
</Page>

<style>
  p {
    text-align: center;
  }
  .row {
    padding: 12px 8px 12px 14px;
  }
</style>
