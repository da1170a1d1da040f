import { session } from '../session/session.svelte';

/** Begins a battle or a puzzle of the voyage, or goes on with it. */
export function sail(battle: string): Promise<boolean> {
  return session.act({ go: { kind: 'voyage', battle } });
}
