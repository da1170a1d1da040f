/** The ways into a hunt. */
import type { CalendarDay, HuntRequest } from '../bindings';
import { navigation } from '../session/navigation.svelte';
import { session, type OnRefusal } from '../session/session.svelte';

export async function start(request: HuntRequest, onRefusal?: OnRefusal): Promise<void> {
  if (await session.act({ go: { kind: 'hunt', request } }, onRefusal)) navigation.closeAll();
}

export function startSea(day: string): Promise<void> {
  return start({ kind: 'sea', day });
}

/** The chosen player's result of that day if it is kept, or else the hunt. */
export async function openDay({ day, result, isKept }: CalendarDay): Promise<void> {
  if (!result || !isKept) return startSea(day);
  const from = navigation.page;
  const game = await session.ask('past_game', { game: result.game });
  // A second tap may have opened it meanwhile.
  if (game && navigation.page === from) navigation.open({ kind: 'huntResult', game });
}

export async function makeChallenge(): Promise<void> {
  if (await session.act({ go: { kind: 'makeChallenge' } })) navigation.closeAll();
}
