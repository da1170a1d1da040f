<script lang="ts">
  import type { Options } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../../frame/context';
  import CopyLog from '../../frame/CopyLog.svelte';
  import Page from '../../frame/Page.svelte';
  import Removals from './Removals.svelte';
  import Transfer from './Transfer.svelte';

  const session = getSession();
  const options = $derived(session.options);
  const languages: Record<string, string> = $derived({
    system: t('settings-system'),
    ...Object.fromEntries(session.view.languages.map(({ language, name }) => [language, name])),
  });

  const set = (change: Partial<Options>): unknown => session.setOptions(() => change);
</script>

<Page title={t('settings')}>
  <section class="stack">
    <h2 class="caption">{t('settings-language')}</h2>
    <Choice
      label={t('settings-language')}
      options={languages}
      value={options.language ?? 'system'}
      languageOf={(language) => (language === 'system' ? undefined : language)}
      onchoose={(language) => set({ language: language === 'system' ? null : language })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-theme')}</h2>
    <Choice
      label={t('settings-theme')}
      options={{
        system: t('settings-themes-system'),
        light: t('settings-themes-light'),
        dark: t('settings-themes-dark'),
      }}
      value={options.theme}
      onchoose={(theme) => set({ theme })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-playing')}</h2>
    <div class="card">
      <Switch label={t('settings-sound')} isOn={options.sound} onswitch={(sound) => set({ sound })} />
      <Switch
        label={t('settings-haptics')}
        note={t('settings-hapticsNote')}
        isOn={options.haptics}
        onswitch={(haptics) => set({ haptics })}
      />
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
      options={{
        slow: t('settings-paces-slow'),
        normal: t('settings-paces-normal'),
        instant: t('settings-paces-instant'),
      }}
      value={options.pace}
      onchoose={(pace) => set({ pace })}
    />
  </section>
  <section class="stack">
    <h2 class="caption">{t('settings-letters')}</h2>
    <Choice
      label={t('settings-letters')}
      options={{ latin: t('settings-alphabets-latin'), cyrillic: t('settings-alphabets-cyrillic') }}
      value={options.letters}
      onchoose={(letters) => set({ letters })}
    />
  </section>
  <Transfer />
  <Removals />
  <section class="stack">
    <h2 class="caption">{t('log-title')}</h2>
    <CopyLog />
  </section>
</Page>
