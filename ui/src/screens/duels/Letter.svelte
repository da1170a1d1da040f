<!-- @component The code of a fleet that has just been placed. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { Challenge } from '../../bindings';
  import SquareBox from '../../board/SquareBox.svelte';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { takeFocus } from '../../controls/focus';
  import Sheet from '../../frame/Sheet.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import { huntRules } from '../../words/hunts';
  import ShareButton from '../../frame/ShareButton.svelte';

  const { challenge }: { challenge: Challenge } = $props();
  const { terms, code, fleet } = $derived(challenge);
  const colour = $derived(colourOf(terms, 'first'));
  /** A share sheet sends it as it is, while a copied code gets its words from whoever pastes it. */
  const text = $derived(session.view.isOnPhone ? `${t('challenge-message')}\n${code}` : code);
</script>

<Sheet>
  {#snippet sky()}
    <TopBar {terms} />
    <h1 tabindex="-1" {@attach takeFocus}>{t('challenge-made')}</h1>
    <p class="code">{code}</p>
  {/snippet}
  {#snippet first()}
    <p class="how">{t('challenge-send')}</p>
  {/snippet}
  {#snippet second()}
    <section class="stack">
      <h2 class="caption">{t('yourFleet')} · {huntRules(terms)}</h2>
      <div class="board" data-colour={colour}>
        <SquareBox>
          {#snippet children(side: number)}
            <WatersBoard
              size={terms.setup.size}
              islands={terms.setup.islands}
              {side}
              label={t('yourFleet')}
              scene={{ shots: [], fleet }}
              pans
            />
          {/snippet}
        </SquareBox>
      </div>
    </section>
  {/snippet}
  {#snippet buttons()}
    <button class="button" onclick={() => session.act({ go: { kind: 'closeChallenge' } })}>
      {t('editor-done')}
    </button>
    <ShareButton shareLabel={t('duel-send')} copyLabel={t('challenge-copy')} {text} />
  {/snippet}
</Sheet>

<style>
  h1 {
    font: 700 1.25rem/1.2 var(--display);
  }
  .code {
    width: fit-content;
    margin: 0.4rem auto calc(0.45 * var(--scene));
    padding: 0.2em 0.5em;
    border: 1.5px dashed;
    border-radius: var(--round);
    background: var(--card);
    font-size: min(2rem, 7.5cqw);
    font-weight: 700;
    letter-spacing: 0.04em;
    -webkit-user-select: all;
    user-select: all;
  }
  .board {
    width: var(--board);
    margin-inline: auto;
    aspect-ratio: 1;
  }
  .how,
  .caption {
    text-align: center;
  }
</style>
