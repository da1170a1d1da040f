<!-- @component The third-party notices, folded up by licence. -->
<script lang="ts">
  import Icon from '../../controls/Icon.svelte';
  import Page from '../../frame/Page.svelte';
  import { t } from '../../i18n/text.svelte';

  const notices = import('../../../../THIRD-PARTY-NOTICES.txt?raw');

  /** Each section's paragraphs, with its title first. The file's own introduction is left out. */
  function sectionsOf(text: string): string[][] {
    const [, ...sections] = text.replaceAll('\r', '').split(/^=+\n/m);
    return sections.map((section) => section.trim().split('\n\n'));
  }
</script>

<Page title={t('help-licences-title')} isNarrow>
  <p>{t('help-licences-about')}</p>
  {#await notices then { default: text }}
    <div lang="en">
      <div class="card">
        {#each sectionsOf(text) as [title, ...paragraphs] (title)}
          <details>
            <summary class="row"><b>{title}</b> <span class="glyph"><Icon name="next" /></span></summary>
            {#each paragraphs as paragraph, at (at)}<p class="aside">{paragraph}</p>{/each}
          </details>
        {/each}
      </div>
    </div>
  {/await}
</Page>

<style>
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] .glyph {
    rotate: 90deg;
  }
  details p {
    padding: 0 calc(14 * var(--unit)) 0.8em;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
