<!-- @component An invitation or an answer: ready to be sent, and then waiting for its reply. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { LetterScreen } from '../../bindings';
  import SquareBox from '../../board/SquareBox.svelte';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { takeFocus } from '../../controls/focus';
  import DuelSteps from '../../frame/DuelSteps.svelte';
  import SendLetter from '../../frame/SendLetter.svelte';
  import Sheet from '../../frame/Sheet.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { navigation } from '../../session/navigation.svelte';
  import { letterState } from '../../words/duels';
  import { sideName } from '../../words/names';
  import { rulesName } from '../../words/rules';

  const { screen }: { screen: LetterScreen } = $props();
  const { terms, letter, fleet, hunted } = $derived(screen);
  const name = $derived(sideName(terms, 'second'));
  const label = $derived(t(hunted ? 'opponentsWaters' : 'yourFleet'));
  const about = $derived.by(() => {
    if (letter.kind === 'answer') return t('duel-about-answer', { name });
    if (letter.kind === 'rematch') return t('duel-about-rematch', { name });
    return terms.people.second ? t('duel-about-toRival', { name }) : t('duel-about-invitation');
  });
</script>

<Sheet>
  {#snippet sky()}
    <TopBar {terms} />
    <div class="heading">
      <h1 tabindex="-1" {@attach takeFocus}>{letterState(letter.kind, letter.isSent)}</h1>
      <p>{hunted ? t('finished-inShots', { shots: hunted.shots.length }) : rulesName(terms)}</p>
    </div>
  {/snippet}
  {#snippet first()}
    <DuelSteps current={Number(letter.kind === 'answer') + Number(letter.isSent)} />
    <p class="about">{about}</p>
  {/snippet}
  {#snippet second()}
    <div class="board" data-colour={colourOf(terms, hunted ? 'second' : 'first')}>
      <SquareBox>
        {#snippet children(side: number)}
          <WatersBoard
            size={terms.setup.size}
            islands={terms.setup.islands}
            {side}
            {label}
            scene={hunted ? { shots: hunted.shots } : { shots: [], fleet }}
            isDisabled={hunted ? () => true : undefined}
            pans
          />
        {/snippet}
      </SquareBox>
    </div>
    <p class="code aside">{letter.code}</p>
  {/snippet}
  {#snippet buttons()}
    {#if letter.isSent}
      <button class="button" onclick={() => navigation.open({ kind: 'code' })}>{t('code-enter')}</button>
    {/if}
    <SendLetter {letter} />
  {/snippet}
</Sheet>

<style>
  .heading {
    padding-bottom: calc(0.5 * var(--scene));
  }
  h1 {
    font: 700 min(2.25rem, 7.5cqw, 7cqh) / 1.15 var(--display);
  }
  .heading p {
    font-weight: 550;
  }
  .board {
    width: min(var(--board), max(220px, 100cqh - 300px));
    margin-inline: auto;
    aspect-ratio: 1;
  }
  .board :global(.chart) {
    box-shadow: 0 0 0 2px #fffcf4;
  }
  .about,
  .code {
    text-align: center;
  }
  .code {
    font-variant-numeric: tabular-nums;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
