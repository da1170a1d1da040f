<!-- @component The gravest news in large, then the rest, and last who does what now. Its box never changes size. -->
<script lang="ts">
  import { colourOf } from '../../art/badges';
  import type { Battle } from '../../bindings';
  import { FLIGHT_MILLISECONDS } from '../../board/waters';
  import { fitText } from '../../controls/fit';
  import { isIncoming } from '../../words/news';
  import { nextText, statusText, type Sentence } from './words';

  interface Props {
    battle: Battle;
    message?: string;
    /** What a battle of the voyage teaches stands elsewhere on the screen. */
    isLessonShown: boolean;
  }

  const { battle, message, isLessonShown }: Props = $props();
  const lead = $derived(message ? undefined : battle.status.shots[0]);
  const isSuffered = $derived(lead && isIncoming(battle, lead.by) !== (lead.gravest === 'mine'));
  const { headline, rest } = $derived(statusText(battle, message, isLessonShown));
  const next = $derived(nextText(battle));
</script>

{#snippet words(sentences: Sentence[])}
  {#each sentences as { text, spare }, at (at)}<span data-spare={spare}>{`${text} `}</span>{/each}
{/snippet}

<div
  class={['status fitted card', lead?.gravest, { isSuffered }]}
  data-colour={lead && colourOf(battle.terms, lead.by)}
  style:--flight="{lead && isIncoming(battle, lead.by) ? FLIGHT_MILLISECONDS : 0}ms"
  {@attach fitText(headline, rest, next)}
>
  <p>
    <b>{@render words(headline)}</b>
    <small>
      {@render words(rest)}<strong
        data-spare={message ? 'last' : battle.aids && battle.terms.isHunt ? '' : undefined}
      >
        {next}
      </strong>
    </small>
  </p>
</div>

<style>
  div {
    padding: 0 0.5em;
    border-radius: calc(6 * var(--unit));
    font-size: 1rem;
    line-height: 1.2;
    text-align: center;
    transition: 0s var(--flight);
    transition-property: background-color, border-color, color;
  }
  b {
    display: block;
  }
  small {
    display: block;
    font-size: max(min(1em, 12px), 0.8125em);
  }
  strong {
    font-weight: 650;
  }
  .hit,
  .sunk {
    border-color: var(--side-deep);
    background-color: var(--side-deep);
    color: #fff;
  }
  .sunk {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .sunk b {
    color: var(--flash);
    font: 700 1.15em/1.1 var(--display);
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  .isSuffered:not(.miss) {
    border-color: var(--fire);
    background-color: #c2310f;
    color: #fff;
  }
  .isSuffered.sunk {
    background-color: #5e1710;
    box-shadow: inset 0 0 0 2px var(--fire);
  }
</style>
