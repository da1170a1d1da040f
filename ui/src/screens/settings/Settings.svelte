<script lang="ts">
  import { LANGUAGES, type Language, type Setting } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Switch from '../../controls/Switch.svelte';
  import CopyLog from '../../frame/CopyLog.svelte';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import { keepNews, News } from './news.svelte';
  import Removals from './Removals.svelte';
  import Transfer from './Transfer.svelte';

  const news = keepNews(new News());
  const options = $derived(session.options);
  const names = new Map<Language | null, string>(LANGUAGES);

  const set = (setting: Setting): unknown => session.change({ kind: 'set', setting });
</script>

<Page title={t('settings')}>
  <section class="stack">
    <h2 class="caption">{t('settings-language')}</h2>
    <Choice
      label={t('settings-language')}
      values={[null, ...names.keys()]}
      nameOf={(language) => names.get(language) ?? t('settings-system')}
      value={options.language}
      languageOf={(language) => language ?? undefined}
      onchoose={(language) => set({ language })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-theme')}</h2>
    <Choice
      label={t('settings-theme')}
      values={['system', 'light', 'dark']}
      nameOf={(theme) => t(`settings-themes-${theme}`)}
      value={options.theme}
      onchoose={(theme) => set({ theme })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-playing')}</h2>
    <div class="card">
      <Switch label={t('settings-sound')} isOn={options.sound} onswitch={(sound) => set({ sound })} />
      {#if session.view.isOnPhone}
        <Switch
          label={t('settings-haptics')}
          isOn={options.haptics}
          onswitch={(haptics) => set({ haptics })}
        />
      {/if}
      <Switch
        label={t('settings-confirmShots')}
        note={t('settings-confirmShotsNote')}
        isOn={options.confirmShots}
        onswitch={(confirmShots) => set({ confirmShots })}
      />
    </div>
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-pace')}</h2>
    <Choice
      label={t('settings-pace')}
      values={['slow', 'normal', 'instant']}
      nameOf={(pace) => t(`settings-paces-${pace}`)}
      value={options.pace}
      onchoose={(pace) => set({ pace })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-letters')}</h2>
    <Choice
      label={t('settings-letters')}
      values={['latin', 'cyrillic']}
      nameOf={(letters) => t(`settings-alphabets-${letters}`)}
      value={options.letters}
      onchoose={(letters) => set({ letters })}
    />
  </section>
  <Transfer {news} />
  <Removals {news} />
  <section class="stack">
    <h2 class="caption">{t('log-title')}</h2>
    <CopyLog />
  </section>
</Page>
