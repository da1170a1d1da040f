<script lang="ts">
  import { session } from '../../app/session.svelte';
  import type { Side } from '../../bindings';
  import { t } from '../../i18n/text';

  const { side }: { side: Side } = $props();
  const player = $derived(t().player(side === 'first' ? 1 : 2));
  /** Rust tidies a name, which must not move the caret while it is typed. */
  let typed = $state<string>();

  function rename(name: string): void {
    typed = name;
    void session.setOptions(({ names }) => ({ names: { ...names, [side]: name } }));
  }
</script>

<input
  type="text"
  dir="auto"
  aria-label={t().start.nameOf(player)}
  placeholder={player}
  autocomplete="off"
  spellcheck="false"
  enterkeyhint="done"
  bind:value={() => typed ?? session.options.names[side], rename}
  onblur={() => (typed = undefined)}
  onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
/>
