<script lang="ts">
  import { untrack } from 'svelte';
  import type { Battle, Hint, Pace, Side } from '../../bindings';
  import FleetList from '../../board/FleetList.svelte';
  import { other } from '../../board/sides';
  import TwoBoardLayout from '../../board/TwoBoardLayout.svelte';
  import { isWide } from '../../board/viewport';
  import WatersBoard from '../../board/WatersBoard.svelte';
  import { Zoom } from '../../board/zoom.svelte';
  import { Gate, Pause } from '../../controls/taps.svelte';
  import { announcer } from '../../feedback/announcer.svelte';
  import { feelShots } from '../../feedback/feel';
  import { t } from '../../i18n/text.svelte';
  import { getSession } from '../context';
  import { boardNames } from '../shared/names';
  import { shotsIn, spoken } from '../shared/news';
  import TopBar from '../shared/TopBar.svelte';
  import Controls from './Controls.svelte';
  import StatusLines from './StatusLines.svelte';
  import { hintText, lineText } from './words';

  const THINKING_MILLISECONDS: Record<Pace, number> = { slow: 1500, normal: 750, instant: 0 };
  /** When the turn passes on one screen, how long the answer to its last shot stays in the large board. */
  const LINGER_MILLISECONDS = 900;
  const DOUBLE_TAP_MILLISECONDS = 350;

  const { battle }: { battle: Battle } = $props();
  const session = getSession();
  const { terms, viewer, waters, boards, controls, newsCount, phase } = $derived(battle);
  const atArrival = untrack(() => battle);
  const zoom = new Zoom();

  const arrival = new Gate(DOUBLE_TAP_MILLISECONDS);
  const linger = new Pause(LINGER_MILLISECONDS, () => viewer);
  const takesShots = $derived((arrival.isOpen || !controls.guardsFirstTaps) && !linger.isOn);
  const targets = $derived(new Set(takesShots ? battle.targets : []));
  const targetOwner = $derived(other(viewer));
  let largeOwner = $derived(linger.isOn ? viewer : boards.large);
  const isConfirmed = $derived(controls.mustAim || zoom.isNeeded);

  let hinted = $state.raw<{ hint: Hint; newsCount: number }>();
  const hint = $derived(hinted?.newsCount === newsCount ? hinted.hint : undefined);
  const advice = $derived(hint && hintText(hint, terms.setup.size));
  const headline = $derived(lineText(battle.status.headline, terms));
  const detail = $derived(lineText(battle.status.detail, terms));

  $effect(() => {
    if (phase !== 'awaitComputer') return;
    void newsCount;
    const timer = setTimeout(
      () => session.advance(),
      THINKING_MILLISECONDS[untrack(() => session.options.pace)],
    );
    return () => clearTimeout(timer);
  });

  let newsTold = atArrival.newsCount;
  $effect(() => {
    const fresh = newsCount - newsTold;
    newsTold = newsCount;
    untrack(() => {
      const news = fresh > 0 ? battle.news.slice(-fresh) : atArrival.recap;
      const lines = news.map((item) => spoken(item, terms));
      if (battle.status.afterNews) lines.push(lineText(battle.status.afterNews, terms));
      announcer.say(lines.join(' ') || `${headline} ${detail}`);
      feelShots(shotsIn(news));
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
    const answer = await session.hint();
    hinted = answer && { hint: answer, newsCount: asked };
    largeOwner = targetOwner;
    if (advice) announcer.say(advice);
  }
</script>

<TwoBoardLayout home={boards.home} large={largeOwner} namesOf={(owner) => boardNames(battle, owner)}>
  {#snippet top()}
    <TopBar {terms} />
    <h1 class="unseen">{t('battle-title')}</h1>
  {/snippet}
  {#snippet board(owner: Side)}
    {const isTarget = $derived(owner === targetOwner)}
    {const isOwn = $derived(owner === boards.own)}
    <WatersBoard
      size={terms.setup.size}
      label={boardNames(battle, owner).label}
      scene={{ ...waters[owner], fleet: isOwn ? battle.fleet : null, aimed: isTarget ? battle.aimed : [] }}
      freshFrom={atArrival.waters[owner].shots.length - shotsIn(atArrival.recap, other(owner)).length}
      odds={isTarget ? hint : undefined}
      isDisabled={isOwn ? undefined : (cell) => !isTarget || !targets.has(cell)}
      onact={(cell) => onact(owner, cell)}
      zoom={owner === largeOwner ? zoom : undefined}
      takesFocus={isTarget}
    />
  {/snippet}
  {#snippet list(owner: Side)}
    <FleetList
      title={t(owner === boards.own ? 'battle-stillAfloat' : 'battle-leftToSink')}
      fleet={terms.setup.fleet}
      afloat={waters[owner].afloat}
    />
  {/snippet}
  {#snippet status()}
    <StatusLines {headline} detail={advice ?? detail} isSinking={battle.status.isSinking} />
  {/snippet}
  {#snippet bar()}
    <Controls {battle} {zoom} {isConfirmed} isHinted={Boolean(hint)} {onhint} />
  {/snippet}
</TwoBoardLayout>
