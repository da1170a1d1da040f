<!-- @component A call, as large as its box allows, and what follows from it. -->
<script lang="ts">
  import type { Battle } from '../../bindings';
  import { fitText } from '../../controls/fit';
  import type { Call } from './callWords';
  import { nextText, notesOf } from './words';

  const { battle, call, message }: { battle: Battle; call: Call; message?: string } = $props();
  const notes = $derived(call.mark ? notesOf(battle).map(({ text }) => text) : []);
  const rest = $derived(
    (message ? [message] : [...notes, nextText(battle)]).filter((text) => !call.parts.includes(text)),
  );
</script>

<div class={['status fitted card', call.mark ?? 'isAsked']} {@attach fitText(call.parts, rest)}>
  <p>
    <span class="said">
      {#each call.parts as part (part)}<b>{`${part} `}</b>{/each}
    </span>
    <small>
      {#each rest as text, at (at)}<span data-spare="last">{`${text} `}</span>{/each}
    </small>
  </p>
</div>

<style>
  div {
    padding: 0 6px;
    border-radius: calc(6 * var(--unit));
    font-size: calc(38 * var(--unit));
    line-height: 1.1;
    text-align: center;
  }
  .said {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.8em;
  }
  small {
    display: block;
    font-size: clamp(12px, 0.8em, 0.875rem);
    font-weight: 600;
    line-height: 1.15;
  }
  /* The buttons leave it one line. */
  .isAsked p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }
  .isAsked .said {
    flex: none;
    max-width: 100%;
  }
  .hit,
  .sunk {
    border-color: var(--fire);
    background-color: #c2310f;
    color: #fff;
  }
  .sunk {
    background-color: #5e1710;
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
</style>
