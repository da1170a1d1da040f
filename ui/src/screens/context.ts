/** What a screen may ask of the app. `app/` provides both, so that no screen has to import it. */
import { createContext } from 'svelte';
import type {
  Action,
  Finished,
  Hint,
  ImportPreview,
  Options,
  Refusal,
  Review,
  Setup,
  Side,
  Statistics,
  View,
} from '../bindings';
import type { Question } from '../controls/Dialog.svelte';

/**
 * The way to Rust. A command that is refused gives false or nothing, and leaves its cause in `trouble`.
 * One that fails does not return until the player has had it tried again with success, or let it be.
 */
export interface Session {
  readonly view: View;
  readonly options: Options;
  trouble: Refusal | undefined;
  act(action: Action): Promise<boolean>;
  /** Lets the computer fire, if it is its turn. */
  advance(): Promise<boolean>;
  hint(): Promise<Hint | undefined>;
  setOptions(change: (options: Options) => Partial<Options>): Promise<boolean>;
  /** Keeps `rules` for the next game, or gives the reason why not, for the caller to show. */
  setRules(rules: Setup): Promise<Refusal | undefined>;
  statistics(): Promise<Statistics | undefined>;
  pastGame(id: number): Promise<Finished | undefined>;
  /** The steps from number `from`. Ask again until there is a summary. */
  review(id: number, shooter: Side, from: number): Promise<Review | undefined>;
  /** These two open the system's file dialog under `title`. */
  exportData(title: string): Promise<boolean>;
  previewImport(title: string): Promise<ImportPreview | undefined>;
  copyLog(): Promise<boolean>;
}

export type Page =
  { kind: 'settings' | 'help' | 'statistics' | 'rules' } | { kind: 'review'; game: Finished; shooter: Side };

/** The pages and the question that lie over the game's own screen. */
export interface Navigation {
  readonly page: Page | undefined;
  /** Under this page lies the menu. */
  readonly leadsToMenu: boolean;
  question: Question | undefined;
  open(page: Page): void;
  back(): void;
}

export const [getSession, provideSession] = createContext<Session>();
export const [getNavigation, provideNavigation] = createContext<Navigation>();
