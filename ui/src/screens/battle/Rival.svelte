<!-- @component The computer's animal at sea, with what it has to say. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Animal from '../../art/Animal.svelte';
  import type { Badge } from '../../art/badges';
  import type { Mood } from '../../art/Face.svelte';
  import Seascape from '../../art/Seascape.svelte';
  import type { Level, Remark } from '../../bindings';
  import Pane from '../../board/layout/Pane.svelte';
  import type { Rect } from '../../board/layout/rect';
  import { fitText } from '../../controls/fit';
  import { nextLine } from '../../words/remarks';

  interface Props {
    at: Rect;
    level: Level;
    colour: Badge['colour'];
    mood: Mood;
    remark: Remark | null;
    /** It shrinks, to stay clear of a board that has come forward. */
    scale: number;
  }

  const { at, level, colour, mood, remark, scale }: Props = $props();
  const { occasion, moment } = $derived<Partial<Remark>>(remark ?? {});
  const line = $derived.by(() => {
    const topic = occasion && (`remarks-${level}-${occasion}` as const);
    void moment;
    return topic && untrack(() => nextLine(topic));
  });
  const isWide = $derived(at.width > 1.35 * at.height);
  const figure = $derived(
    isWide ? Math.min(at.height - 4, 0.48 * at.width) : Math.min(0.58 * at.height, 0.85 * at.width),
  );
</script>

<Pane {at}>
  <div class={['rival', { isWide }]} style:--figure="{figure}px" style:scale>
    <Seascape reach={200} sun={[isWide ? 300 : 70, 92]} />
    <div class="fitted" {@attach fitText(line?.(), figure)}>
      {#if line}<p class="bubble" data-spare>{line()}</p>{/if}
    </div>
    <div class="figure"><Animal {level} {colour} {mood} /></div>
  </div>
</Pane>

<style>
  .rival {
    --scene: calc(0.7 * var(--figure));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding-bottom: 2px;
    border: 1px solid var(--swell);
    border-radius: var(--round);
    isolation: isolate;
    transform-origin: 100% 100%;
    transition: scale 160ms ease-out;
  }
  .isWide {
    --tail-top: 55%;
    --tail-left: 0;
    grid-template: 100% / auto minmax(0, 1fr);
  }
  .fitted {
    align-items: end;
    justify-items: center;
    padding: 4px 4px 8px;
    font-size: 0.875rem;
  }
  .isWide .fitted {
    align-items: center;
    order: 1;
    justify-items: start;
    padding: 4px 4px 4px 8px;
  }
  .figure {
    place-self: end center;
    width: var(--figure);
  }
</style>
