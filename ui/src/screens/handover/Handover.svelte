<script lang="ts">
  import { badgeOf, colourOf } from '../../art/badges';
  import Emblem from '../../art/Emblem.svelte';
  import Seascape from '../../art/Seascape.svelte';
  import Warship from '../../art/Warship.svelte';
  import type { Handover } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import { SIDES } from '../../board/sides';
  import { fitText } from '../../controls/fit';
  import Fitted from '../../controls/Fitted.svelte';
  import { takeFocus } from '../../controls/focus';
  import { guard } from '../../controls/guard.svelte';
  import { room } from '../../controls/room.svelte';
  import TopBar from '../../frame/TopBar.svelte';
  import { t } from '../../i18n/text.svelte';
  import { session } from '../../session/session.svelte';
  import { about, sideName } from '../../words/names';
  import { afloatText, shotsInShort, skipText } from '../../words/news';
  import { starterText } from '../../words/rules';

  const { handover }: { handover: Handover } = $props();
  const { terms, to, purpose, fired, ships: fleets } = $derived(handover);
  const name = $derived(sideName(terms, to));
  const title = $derived(t(purpose === 'table' ? 'handover-tableTitle' : 'handover-title'));
  const whose = $derived(t(`handover-whose-${purpose}`, { name }));

  const [shots = '', ...ships] = $derived(fired ? shotsInShort(fired) : []);
  const news = $derived.by(() => {
    if (fired) return t('handover-fired', { name: sideName(terms, fired.by), shots });
    const isStarterNews = purpose === 'place' && (terms.headStart || terms.setup.starter === 'lot');
    return isStarterNews ? t('battle-starter', { starts: starterText(terms) }) : '';
  });
  const skips = $derived(handover.skips.map((skip) => skipText(skip, (side) => about(terms, side))));
  const caution = $derived(
    purpose === 'table' || (fired && purpose === 'fire') ? '' : t(`handover-notes-${purpose}`),
  );
  const [note = '', ...more] = $derived([news, ...skips, ...ships, caution].filter(Boolean));
  const hasFleets = $derived(fleets && room.height >= 520);
  const hullCells = $derived(terms.setup.fleet.reduce((cells, length) => cells + length + 0.5, 0));
  const list = $derived({
    width: Math.min(room.width - 84, Math.min(250, 22 * hullCells) * room.unit),
    height: 30 * room.unit,
  });
</script>

<div class="handover on-colour" data-colour={colourOf(terms, to)}>
  <TopBar {terms} />
  <div class="title fitted" {@attach fitText(title)}>
    <h1 tabindex="-1" aria-describedby="whose note" {@attach takeFocus}>{title}</h1>
  </div>
  <div class="sign"><Emblem badge={badgeOf(terms, to)} /></div>
  <p id="whose" class="whose"><Fitted text={whose} /></p>
  <button
    class="button main"
    aria-disabled={guard.isClosed}
    onclick={() => session.act({ go: { kind: 'takeDevice' } })}
  >
    <Fitted text={t('handover-take', { name })} />
  </button>
  <p id="note" class="note"><Fitted text={note} {more} /></p>
  {#if fleets && hasFleets}
    <div class="fleets">
      {#each SIDES as side (side)}
        <div
          role="img"
          aria-label="{sideName(terms, side)}: {afloatText(fleets[side])}"
          data-colour={colourOf(terms, side)}
        >
          <Emblem badge={badgeOf(terms, side)} />
          <FleetList ships={fleets[side]} {...list} />
        </div>
      {/each}
    </div>
  {/if}
  <div class="sea"><Seascape><Warship /></Seascape></div>
</div>

<style>
  .handover {
    display: grid;
    /* The last rows keep the button clear of where "Ready" and "End turn" stood. */
    grid-template:
      'top' auto
      'title' min(3.25rem, 11cqh)
      'sign' minmax(0, 5fr)
      'whose' min(4.25rem, 14cqh)
      'take' clamp(var(--tap), 14cqh, 3.5rem)
      'note' min(5rem, 19cqh)
      'fleets' auto
      'sea' minmax(20px, 3.5fr) / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap);
    text-align: center;
  }
  .sign {
    --emblem: min(96cqh, 45cqw);
    display: grid;
    place-items: center;
    container-type: size;
  }
  .sign > :global(*) {
    border: calc(var(--emblem) / 25) solid #fffcf4;
    border-radius: 50%;
  }
  .title {
    font: 700 1.5rem/1.15 var(--display);
  }
  h1 {
    font: inherit;
  }
  .whose {
    padding: 0 12px 6px;
    font: 700 2.125rem/1.15 var(--display);
  }
  .note {
    justify-self: center;
    width: min(100%, 28rem);
    font-size: 1rem;
  }
  .fleets {
    --emblem: calc(30 * var(--unit));
    --line: #0005;
    --paper: var(--side-deep);
    --ink: #fffcf4;
    --fire: var(--gold);
    display: grid;
    justify-content: center;
    gap: calc(8 * var(--unit));
  }
  .fleets > div {
    display: flex;
    gap: calc(10 * var(--unit));
  }
  .fleets :global(.emblem) {
    border: 1.5px solid #fffcf4;
    border-radius: 50%;
  }
  button {
    justify-self: center;
    width: min(100%, 18rem);
    font-size: 1.0625rem;
  }
  /* The cover, in the player's colour. */
  .sea {
    --sky: transparent;
    --horizon: #ffffff2e;
    --cloud: #ffffff38;
    --hull: var(--side-bright);
    --deck: var(--side-deep);
    --swell-far: #0002;
    --swell: var(--side-deep);
    --swell-near: #0005;
    --scene: min(88%, 36cqw);
    position: relative;
    grid-area: sea;
    margin-inline: calc(-1 * var(--gap));
    isolation: isolate;
  }
</style>
