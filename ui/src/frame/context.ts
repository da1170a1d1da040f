/** What a screen may ask of the app. `app/` provides both, so that no screen has to import it. */
import { createContext } from 'svelte';
import type * as Rust from '../bindings';
import type { Question } from '../app/Dialog.svelte';

export type Command = keyof Rust.Replies;
export type Arguments<C extends Command> = Extract<Rust.Request, { command: C }>['args'];

/** Gives something true if it has shown the refusal itself. */
export type OnRefusal = (refusal: Rust.Refusal) => unknown;

/**
 * The way to Rust. A command that is refused gives false or nothing, and leaves its cause in `refusal`, which
 * is shown for a moment. One that fails returns once "Try again" has worked, or the player has let it be.
 */
export interface Session {
  readonly view: Rust.View;
  readonly options: Rust.Options;
  refusal: Rust.Refusal | undefined;
  act(action: Rust.Action, onRefusal?: OnRefusal): Promise<boolean>;
  change(change: Rust.Change, onRefusal?: OnRefusal): Promise<boolean>;
  /** Lets the computer fire, if it is its turn. */
  advance(): Promise<boolean>;
  hint(): Promise<Rust.Hint | undefined>;
  /** For any command that leaves the screen as it is. */
  ask<C extends Command>(command: C, args: Arguments<C>): Promise<Rust.Replies[C] | undefined>;
}

export type Page =
  | { kind: 'settings' | 'help' | 'licences' | 'statistics' | 'games' | 'challenge' | 'code' }
  | { kind: 'huntResult'; game: Rust.Finished }
  | { kind: 'review'; game: Rust.Finished; shooter: Rust.Side }
  | { kind: 'shots'; game: Rust.Finished; shooter: Rust.Side; step: number }
  | { kind: 'lessons'; lessons: Rust.Lessons }
  | { kind: 'players'; side: Rust.Side }
  /** Without `player` it adds one, who takes the seat on `side`. */
  | { kind: 'player'; side: Rust.Side; player?: Rust.Profile };

/** The pages and the question that lie over the game's own screen. */
export interface Navigation {
  readonly page: Page | undefined;
  /** One step back is the menu. */
  readonly leadsToMenu: boolean;
  question: Question | undefined;
  open(page: Page): void;
  back(): void;
  closeAll(): void;
}

export const [getSession, provideSession] = createContext<Session>();
export const [getNavigation, provideNavigation] = createContext<Navigation>();
