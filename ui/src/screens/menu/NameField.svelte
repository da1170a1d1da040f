<script lang="ts">
  import type { Side } from '../../bindings';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../context';

  const { side }: { side: Side } = $props();
  const session = getSession();
  const player = $derived(t('player', { number: side === 'first' ? 1 : 2 }));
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
  aria-label={t('menu-nameOf', { player })}
  placeholder={player}
  autocomplete="off"
  spellcheck="false"
  enterkeyhint="done"
  bind:value={() => typed ?? session.options.names[side], rename}
  onblur={() => (typed = undefined)}
  onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
/>
