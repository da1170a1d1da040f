/** The ways into a day's sea. */
import type { CalendarDay } from '../bindings';
import { navigation } from '../session/navigation.svelte';
import { session } from '../session/session.svelte';

export function startSea(day: string): Promise<boolean> {
  return navigation.go({ kind: 'sea', day });
}

/** The chosen player's result of that day if it is kept, or else the hunt. */
export async function openDay({ day, result, isKept }: CalendarDay): Promise<unknown> {
  if (!result || !isKept) return startSea(day);
  const from = navigation.page;
  const game = await session.ask('past_game', { game: result.game });
  // A second tap may have opened it meanwhile.
  if (game && navigation.page === from) navigation.open({ kind: 'huntResult', game });
}
