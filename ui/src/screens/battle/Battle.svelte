<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../../app/session.svelte';
  import { commands, type Battle, type Hint, type Pace, type Side } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import { indexOf } from '../../board/geometry';
  import { other } from '../../board/sides';
  import TwoBoardLayout from '../../board/TwoBoardLayout.svelte';
  import { isWide } from '../../board/viewport';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { Zoom } from '../../board/zoom.svelte';
  import { Gate } from '../../controls/taps.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { feelNews } from '../../feedback/feel';
  import { cellName, percent, playerName, t } from '../../i18n/text';
  import { dispatchOf, shotsIn, spoken } from '../shared/news';
  import TopBar from '../shared/TopBar.svelte';
  import Controls from './Controls.svelte';
  import StatusLines from './StatusLines.svelte';

  const THINKING_MILLISECONDS: Record<Pace, number> = { slow: 1500, normal: 750, instant: 0 };
  /** At a table, how long the answer to a turn's last shot stays in the large board. */
  const LINGER_MILLISECONDS = 900;
  const DOUBLE_TAP_MILLISECONDS = 350;

  const { battle }: { battle: Battle } = $props();
  const { terms, viewer, waters, newsCount, phase } = $derived(battle);
  const first = untrack(() => battle);
  const mode = first.terms.mode.kind;
  const zoom = new Zoom();

  /** At a table each board keeps its place. Otherwise the viewer's own is at home. */
  const homeOwner: Side = mode === 'table' ? 'first' : first.viewer;
  const arrival = new Gate(DOUBLE_TAP_MILLISECONDS);
  const handOver = new Gate(LINGER_MILLISECONDS, () => viewer);
  const isLingering = $derived(mode === 'table' && newsCount > first.newsCount && !handOver.isOpen);
  const targetOwner = $derived(other(viewer));
  const targets = $derived(
    new Set(mode === 'computer' || (arrival.isOpen && !isLingering) ? battle.targets : []),
  );
  let largeOwner = $derived(isLingering ? viewer : targetOwner);

  const isConfirmed = $derived(session.options.confirmShots || terms.setup.salvo || zoom.isNeeded);
  let hinted = $state.raw<{ hint: Hint; newsCount: number }>();
  const hint = $derived(hinted?.newsCount === newsCount ? hinted.hint : undefined);
  const hintText = $derived.by(() => {
    const best = hint?.best[0];
    if (!hint || !best) return undefined;
    const text = t().battle.bestCell(
      cellName(best),
      percent(hint.chances[indexOf(best, terms.setup.size)] ?? 0),
    );
    return hint.isExact ? text : t().battle.estimated(text);
  });
  const dispatch = $derived(dispatchOf(battle));

  $effect(() => {
    if (phase !== 'awaitComputer') return;
    void newsCount;
    const timer = setTimeout(
      () => session.advance(),
      THINKING_MILLISECONDS[untrack(() => session.options.pace)],
    );
    return () => clearTimeout(timer);
  });

  /** After a hand-over the opponent's shots are news to this player. */
  const recap = mode === 'passAndPlay' ? first.news.filter((item) => item.by !== first.viewer) : [];
  let newsTold = first.newsCount;
  $effect(() => {
    const fresh = newsCount - newsTold;
    newsTold = newsCount;
    untrack(() => {
      const news = fresh > 0 ? battle.news.slice(-fresh) : recap;
      const next = mode === 'table' ? [t().battle.turnOf(playerName(terms, viewer))] : [];
      announcer.say(
        [...news.map((item) => spoken(item, terms)), ...next].join(' ') ||
          `${dispatch.headline} ${dispatch.detail}`,
      );
      feelNews(news);
    });
  });

  function onact(owner: Side, cell: string): void {
    if (owner !== largeOwner && !isWide.current) largeOwner = owner;
    else if (owner === targetOwner && targets.size)
      void session.act({ kind: isConfirmed ? 'aim' : 'shoot', cell });
  }

  async function onhint(): Promise<void> {
    if (hint) return void (hinted = undefined);
    const asked = newsCount;
    const answer = await session.ask(commands.hint(session.view.revision));
    hinted = answer && { hint: answer, newsCount: asked };
    largeOwner = targetOwner;
    if (hintText) announcer.say(hintText);
  }

  function captionOf(owner: Side): string {
    if (mode === 'table') return t().battle.firesHere(playerName(terms, other(owner)));
    return owner === homeOwner ? t().yourFleet : t().opponentsWaters;
  }

  /** A thumbnail has room for a name and no more. */
  function shownCaption(owner: Side): string {
    return mode === 'table' && owner !== largeOwner && !isWide.current
      ? playerName(terms, other(owner))
      : captionOf(owner);
  }
</script>

{#snippet board(owner: Side)}
  {const isTarget = $derived(owner === targetOwner)}
  {const isOwn = $derived(mode !== 'table' && !isTarget)}
  <WatersBoard
    size={terms.setup.size}
    label={mode === 'table' ? `${t().opponentsWaters}: ${captionOf(owner)}` : captionOf(owner)}
    scene={{ ...waters[owner], fleet: isOwn ? battle.fleet : null, aimed: isTarget ? battle.aimed : [] }}
    freshFrom={first.waters[owner].shots.length - shotsIn(recap, other(owner)).length}
    odds={isTarget ? hint : undefined}
    isDisabled={isOwn ? undefined : (cell) => !isTarget || !targets.has(cell)}
    onact={(cell) => onact(owner, cell)}
    zoom={owner === largeOwner ? zoom : undefined}
    takesFocus={isTarget}
  />
{/snippet}

<TwoBoardLayout
  captions={{ home: shownCaption(homeOwner), away: shownCaption(other(homeOwner)) }}
  large={largeOwner === homeOwner ? 'home' : 'away'}
>
  {#snippet top()}
    <TopBar {terms} />
    <h1 class="unseen">{t().battle.title}</h1>
  {/snippet}
  {#snippet home()}{@render board(homeOwner)}{/snippet}
  {#snippet away()}{@render board(other(homeOwner))}{/snippet}
  {#snippet list(place: 'home' | 'away')}
    {const owner = $derived(place === 'home' ? homeOwner : other(homeOwner))}
    <FleetList
      title={owner === viewer && mode !== 'table' ? t().battle.stillAfloat : t().battle.leftToSink}
      fleet={terms.setup.fleet}
      afloat={waters[owner].afloat}
    />
  {/snippet}
  {#snippet status()}
    <StatusLines {...dispatch} detail={hintText ?? dispatch.detail} />
  {/snippet}
  {#snippet bar()}
    <Controls {battle} {zoom} {isConfirmed} isHinted={Boolean(hint)} {onhint} />
  {/snippet}
</TwoBoardLayout>
